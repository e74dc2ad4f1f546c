import { defineExtension } from "../extensions/define.js";
import type { CallFacts } from "../extensions/events.js";

export const opencode = defineExtension({
  name: "opencode",
  // The title is `server_tool`. Either part may hold a `_`, so only a configured name can split it.
  describeToolCall({ call: { title }, mcpServers: servers }) {
    if (title === null || servers.length === 0 || /\s/.test(title)) return undefined;
    let found: CallFacts["mcp"];
    for (const server of servers) {
      const tool = title.slice(server.length + 1);
      const matches = [server, server.replace(/[^\w-]/g, "_")].some((name) => title === `${name}_${tool}`);
      if (matches && tool !== "" && server.length > (found?.server.length ?? 0)) {
        found = { server, tool, sources: ["title"] };
      }
    }
    return found && { mcp: found };
  },
});
