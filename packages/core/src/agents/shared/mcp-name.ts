import type { CallFacts } from "../../toolkit.js";

/** Splits a server's name from its tool's. Either may hold the separator, so only a configured name can tell. */
export function splitByServer(
  joined: string,
  separator: string,
  servers: readonly string[],
): CallFacts["mcp"] {
  let found: CallFacts["mcp"];
  for (const server of servers) {
    const tool = joined.slice(server.length + separator.length);
    // Agents replace what a model's API does not allow in a tool's name.
    const matches = [server, server.replace(/[^\w-]/g, "_")].some(
      (name) => joined === name + separator + tool,
    );
    if (matches && /^[^_]/.test(tool) && server.length > (found?.server.length ?? 0))
      found = { server, tool };
  }
  return found;
}

/** Splits `mcp__server__tool`, which a title may follow with a colon and the input. */
export function splitPrefixed(name: unknown): CallFacts["mcp"] {
  if (typeof name !== "string" || !name.startsWith("mcp__")) return undefined;
  const [, server, tool] = /^mcp__(\S+?)__(\S+?):?(?:\s|$)/.exec(name) ?? [];
  return server && tool ? { server, tool } : undefined;
}
