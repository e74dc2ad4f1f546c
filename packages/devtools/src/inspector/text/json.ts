import { isObject } from "@acp-fold/core";

const MAX_DEPTH = 300;

/** JSON on one line. A value that JSON cannot hold gives a description instead of an exception. */
export function compactJson(value: unknown): string {
  return attempt(() => JSON.stringify(value));
}

/** Indented JSON. Indentation is quadratic in depth, so absurd nesting is cut short. */
export function prettyJson(value: unknown, keys: "as sent" | "sorted" = "as sent"): string {
  const depths = new Map<unknown, number>();
  function replace(this: unknown, _key: string, child: unknown): unknown {
    if (typeof child !== "object" || child === null) return child;
    const depth = (depths.get(this) ?? 0) + 1;
    if (depth > MAX_DEPTH) return `(nested more than ${MAX_DEPTH} deep)`;
    const shown =
      keys === "sorted" && isObject(child)
        ? Object.fromEntries(Object.entries(child).sort(([a], [b]) => (a < b ? -1 : 1)))
        : child;
    depths.set(shown, depth);
    return shown;
  }
  return attempt(() => JSON.stringify(value, replace, 2));
}

function attempt(stringify: () => string | undefined): string {
  try {
    return stringify() ?? "undefined";
  } catch (error) {
    return JSON.stringify(`(not JSON: ${String(error)})`);
  }
}
