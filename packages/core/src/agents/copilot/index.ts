import {
  defineExtension,
  dig,
  digText,
  isObject,
  type CallFacts,
  type ExtensionContext,
  type ToolCall,
  type ToolCallEvent,
} from "../../toolkit.js";
import { readExitNote } from "../shared/exit-note.js";
import { completes, finalStatus, isMcpCall } from "../shared/calls.js";
import { splitByServer } from "../shared/mcp-name.js";
import { applySql, type Row } from "./todos.js";

const RECEIPT = /^Agent started in background with agent_id: (\S+?)\.?(?:\s|$)/;
const SHELL_EXIT = /^<(?:shellId: \S+ completed|exited) with exit code (-?\d+)>$/;
const READING = /^Agent .*?, status: (\w+).*(?:\n\n(?:Result:\n)?([^]*))?/;

/** Its title is its `description`, where an MCP call's is `server-tool`. */
function launchesAgent(call: ToolCall): boolean {
  const { rawInput, title } = call;
  if (!isObject(rawInput) || typeof rawInput["agent_type"] !== "string" || !("prompt" in rawInput))
    return false;
  return !isMcpCall(call) && (title === rawInput["description"] || !/^[\w.]+[-/]\S+$/.test(title ?? ""));
}

function outputOf({ rawOutput }: ToolCall): string {
  return digText(rawOutput, "content") ?? "";
}

/** A call opens with the title `server-tool`, and its permission request has the tool alone. */
function mcpOf({ call, before, update, mcpServers }: ToolCallEvent): CallFacts["mcp"] {
  const { title: tool, sessionUpdate } = update;
  const joined = before.title ?? call.title ?? "";
  if (typeof tool !== "string" || !joined.includes("-") || /\s/.test(joined)) return undefined;
  if (sessionUpdate === undefined && call.kind === "other" && joined.endsWith(`-${tool}`))
    return { server: joined.slice(0, -tool.length - 1), tool };
  return sessionUpdate === "tool_call" && !/[./]/.test(joined)
    ? splitByServer(joined, "-", mcpServers)
    : undefined;
}

/** The model reads a background subagent's state, and its answer to each message, with `read_agent`. */
function readAgent(call: ToolCall, { task }: ExtensionContext<object>): void {
  const toolCallId = digText(call.rawInput, "agent_id");
  if (toolCallId === undefined) return;
  const [, state, answers] = READING.exec(outputOf(call)) ?? [];
  const status = state === "idle" ? "completed" : finalStatus(state);
  const result = answers?.split(/^\[Turn \d+\]\n/m).at(-1) ?? null;
  if (status) task({ toolCallId, status, result });
}

/** GitHub's Copilot CLI. `todos` is the table that the model keeps its plan in. */
export const copilot = defineExtension<{ todos?: readonly Row[] }>({
  name: "built-in:copilot",
  agent: { names: ["copilot"], marks: ["github.com/copilot"] },

  words: {
    describeOutput({ kind, rawOutput }) {
      const text = digText(rawOutput, "content") ?? digText(rawOutput, "message");
      if (text === undefined) return undefined;
      return (kind === "execute" && readExitNote(text, SHELL_EXIT)) || { text };
    },

    describeToolCall(event) {
      const { call } = event;
      const own = call.meta?.["github.com/copilot"];
      if (call.meta !== null && !own) return undefined;
      const insideWork = own ? digText(own, "agentId") : undefined;
      if (launchesAgent(call)) {
        const encloses = dig(call.rawInput, "mode") === "background" ? undefined : "text";
        return { insideWork, encloses, workId: RECEIPT.exec(outputOf(call))?.[1] };
      }
      const mcp = mcpOf(event);
      return (mcp ?? insideWork) === undefined ? undefined : { mcp, insideWork };
    },

    onToolCall: {
      keys: ["agent_type", "detailedContent"],
      when: (event) =>
        launchesAgent(event.call) ||
        (completes(event) && isObject(event.call.rawOutput) && "detailedContent" in event.call.rawOutput),
      handle({ call }, context) {
        const query = digText(call.rawInput, "query");
        if (launchesAgent(call)) {
          const detached = dig(call.rawInput, "mode") === "background" || RECEIPT.test(outputOf(call));
          context.task({ toolCallId: call.id, source: "subagent", detached });
        } else if (query === undefined) readAgent(call, context);
        else if (digText(call.rawOutput, "detailedContent")?.startsWith("SQL: ")) {
          const todos = applySql(context.draft.todos ?? [], query);
          if (!todos) return;
          context.draft.todos = todos;
          const entries = todos.map(({ title = "", status }) => ({
            content: title,
            priority: "medium",
            status: status === "done" ? "completed" : status === "in_progress" ? status : "pending",
          }));
          context.update({ sessionUpdate: "plan", entries });
        }
      },
    },
  },
});
