import { defineExtension } from "../extensions/define.js";
import { textOf } from "../model/content.js";
import { dig, digText, isObject } from "../model/json.js";
import { completes } from "./shared/calls.js";

/** These have tools that are named as an MCP server's are. */
const OWN_EXTENSIONS = /^(?:developer|todo|summon|skills|apps|chatrecall|code_execution|extensionmanager)$/;
const CHECKBOX = /^[ \t]*(?:[-*+]|\d+\.) \[(.)\] (.+)/gm;

export const goose = defineExtension({
  name: "goose",
  describeToolCall({ call: { meta }, mcpServers }) {
    if (!meta?.["goose"]) return undefined;
    const name = digText(meta, "goose", "toolCall", "toolName");
    const server = digText(meta, "goose", "toolCall", "extensionName") ?? "";
    const isMcp =
      name?.startsWith(`${server}__`) && (mcpServers.includes(server) || !OWN_EXTENSIONS.test(server));
    return { name, mcp: name && isMcp ? { server, tool: name.slice(server.length + 2) } : undefined };
  },

  onToolCall: {
    when: ({ call }) => call.meta?.["goose"] !== undefined,
    handle(event, { task, update }) {
      const { id, name, meta, rawInput, content } = event.call;
      const childId = digText(meta, "toolNotification", "params", "data", "subagent_id");
      if (name === "delegate" || name === "summon__delegate" || childId !== undefined) {
        const detached =
          dig(rawInput, "async") === true || /^Task \S+ started in background/.test(textOf(content));
        task({ toolCallId: id, source: "subagent", childId, detached });
      } else if (name === "todo__todo_write" && completes(event) && event.call.status === "completed") {
        const entries = [...(digText(rawInput, "content") ?? "").matchAll(CHECKBOX)].map(
          ([, mark, text]) => ({
            content: text,
            priority: "medium",
            status: mark === " " ? "pending" : mark === "x" || mark === "X" ? "completed" : "in_progress",
          }),
        );
        update({ sessionUpdate: "plan", entries });
      }
    },
  },

  describeChunk: ({ update: { _meta: meta } }) =>
    isObject(meta) && meta["goose"] ? { messageId: digText(meta, "goose", "messageId") } : undefined,
});
