import {
  defineExtension,
  dig,
  digText,
  isEqual,
  isList,
  isObject,
  type CallFacts,
  type TaskReport,
  type ToolCall,
  type ToolCallEvent,
} from "../../toolkit.js";
import { splitByServer } from "../shared/mcp-name.js";
import { subagentCalls } from "../shared/subagent-calls.js";

/** The title is `server_tool`. */
function identify(title: string | null, servers: readonly string[]): CallFacts["mcp"] {
  if (title === null || servers.length === 0 || /\s/.test(title)) return undefined;
  const found = splitByServer(title, "_", servers);
  return found && { ...found, sources: ["title"] };
}

const TASK_START = /^<task id="([^"]+)" state="(running|completed|error)">\n/;

/** What the task tool returns, and what the model is told when a background task has ended. */
function readTask(output: string | undefined = ""): (TaskReport & { readonly childId: string }) | undefined {
  const [, childId, state] = TASK_START.exec(output) ?? [];
  if (childId === undefined) return undefined;
  if (state === "running") return { childId, detached: true };
  const tag = state === "error" ? "task_error" : "task_result";
  const [start, end] = [output.indexOf(`<${tag}>\n`), output.lastIndexOf(`\n</${tag}>`)];
  const result = start < 0 || end < start ? null : output.slice(start + tag.length + 3, end);
  return { childId, status: state === "error" ? "failed" : "completed", result };
}

function isTaskCall({ rawInput }: ToolCall): boolean {
  return isObject(rawInput) && typeof rawInput["subagent_type"] === "string";
}

/** The list that a `todowrite` call has written. Its title changes when it completes. */
function todosOf({ call, before }: ToolCallEvent): unknown {
  if (call.reportedStatus !== "completed" || before.reportedStatus === "completed") return undefined;
  const isTodoWrite = before.title === "todowrite" || call.title === "todowrite";
  return (isTodoWrite || dig(call.rawOutput, "metadata", "todos")) && dig(call.rawInput, "todos");
}

/** opencode, and Kilo, which is built on it. */
export const opencode = defineExtension({
  name: "built-in:opencode",
  agent: { names: ["opencode", "kilo", "kilocode"] },
  includes: [subagentCalls],

  words: {
    describeToolCall({ call: { title, rawOutput }, mcpServers }) {
      const mcp = identify(title, mcpServers);
      const isKilled =
        rawOutput !== null &&
        dig(rawOutput, "metadata", "exit") === null &&
        digText(rawOutput, "output")?.endsWith("User aborted the command\n</shell_metadata>");
      return isKilled ? { mcp, status: "cancelled" } : mcp && { mcp };
    },

    onToolCall: {
      keys: ["subagent_type", "todos"],
      when: (event) => isTaskCall(event.call) || isList(todosOf(event)),
      handle(event, { task, update }) {
        const { id, rawInput, rawOutput } = event.call;
        if (!isTaskCall(event.call)) return update({ sessionUpdate: "plan", entries: todosOf(event) });
        const continued = digText(rawInput, "task_id");
        const report =
          readTask(digText(rawOutput, "output")) ??
          (continued && { childId: continued, detached: dig(rawInput, "background") === true });
        if (report) task({ ...report, toolCallId: id, source: "subagent" });
      },
    },

    on: {
      user_message_chunk: {
        // No text that the user wrote is marked as being for the model alone.
        when: ({ content }) => isEqual(dig(content, "annotations", "audience"), ["assistant"]),
        handle({ params }, { task }) {
          const report = readTask(digText(params, "content", "text"));
          if (report?.status) task({ ...report, id: report.childId });
        },
      },
    },
  },
});
