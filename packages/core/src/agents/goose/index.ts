import {
  defineExtension,
  dig,
  digText,
  textOf,
  type ExtensionContext,
  type ToolCall,
} from "../../toolkit.js";
import { readExitNote } from "../shared/exit-note.js";
import { completes, finalStatus } from "../shared/calls.js";

/** These have tools that are named as an MCP server's are. */
const OWN_EXTENSIONS = /^(?:developer|todo|summon|skills|apps|chatrecall|code_execution|extensionmanager)$/;
const RECEIPT = /^Task (\S+) started in background/;
const LOADED =
  /^# Background Task Result: (\S+)\n[^]*?\n\*\*Status:\*\* \S+ (\w+)(?:[^]*?\n## Output\n\n([^]*))?/;
export const CHECKBOX = /^[ \t]*(?:[-*+]|\d+\.) \[(.)\] (.+)/gm;

/** The model fetches a background subagent's outcome with `load`. */
function readResult({ content }: ToolCall, { task }: ExtensionContext<object>): void {
  const [, id, word, result] = LOADED.exec(textOf(content)) ?? [];
  if (word) task({ id, status: finalStatus(word.toLowerCase()) ?? "failed", result });
}

function readTodos({ rawInput }: ToolCall, { update }: ExtensionContext<object>): void {
  const entries = [...(digText(rawInput, "content") ?? "").matchAll(CHECKBOX)].map(([, mark, content]) => ({
    content,
    priority: "medium",
    status: mark === " " ? "pending" : mark === "x" || mark === "X" ? "completed" : "in_progress",
  }));
  update({ sessionUpdate: "plan", entries });
}

/** goose. */
export const goose = defineExtension({
  name: "built-in:goose",
  agent: { names: ["goose"], marks: ["goose", "goose-provider", "_goose/"] },

  describeToolCall: {
    keys: ["goose"],
    handle({ call: { meta }, mcpServers }) {
      if (!meta?.["goose"]) return undefined;
      const name = digText(meta, "goose", "toolCall", "toolName");
      const server = digText(meta, "goose", "toolCall", "extensionName") ?? "";
      const isMcp =
        name?.startsWith(`${server}__`) && (mcpServers.includes(server) || !OWN_EXTENSIONS.test(server));
      return { name, mcp: name && isMcp ? { server, tool: name.slice(server.length + 2) } : undefined };
    },
  },

  onToolCall: {
    keys: ["goose"],
    when: ({ call }) => call.meta?.["goose"] !== undefined,
    handle(event, context) {
      const { call } = event;
      const tool = call.name?.replace(/^summon__/, "");
      const reported = digText(call.meta, "toolNotification", "params", "data", "subagent_id");
      if (tool === "delegate" || reported !== undefined) {
        const launched = RECEIPT.exec(textOf(call.content))?.[1];
        const detached = dig(call.rawInput, "async") === true || launched !== undefined;
        context.task({ toolCallId: call.id, source: "subagent", childId: launched ?? reported, detached });
      } else if (completes(event) && call.status === "completed") {
        if (tool === "load") readResult(call, context);
        if (tool === "todo__todo_write") readTodos(call, context);
      }
    },
  },

  describeChunk: {
    keys: ["goose"],
    handle: ({ update }) => ({ messageId: digText(update, "_meta", "goose", "messageId") }),
  },

  words: {
    describeOutput({ name, rawInput, content, reportedStatus }) {
      if (name !== "shell" && name !== "developer__shell") return undefined;
      const exit =
        reportedStatus === "failed" && readExitNote(textOf(content), /^Command exited with code (\d+)$/);
      return { ...exit, command: digText(rawInput, "command") };
    },
  },
});
