import { isObject } from "./json.js";
import type { JsonObject } from "./values.js";

/** A call's arguments, which some agents send as JSON text. */
export function inputOf({ rawInput }: { readonly rawInput: unknown }): JsonObject | undefined {
  try {
    const input: unknown = typeof rawInput === "string" ? JSON.parse(rawInput) : rawInput;
    return isObject(input) ? input : undefined;
  } catch {
    return undefined;
  }
}
