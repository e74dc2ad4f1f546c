import {
  defineExtension,
  dig,
  digText,
  isEqual,
  isList,
  type CallFacts,
  type TaskReport,
  type ToolCallEvent,
} from "../../toolkit.js";
import { killNotes } from "../shared/kill-notes.js";
import { splitByServer } from "../shared/mcp-name.js";
import { launchesSubagent, subagentCalls } from "../shared/subagent-calls.js";

/** A call opens with its tool's name as its title, here `server_tool`. A later title is a path or a summary. */
function identify({ call: { title, kind }, before, mcpServers }: ToolCallEvent): CallFacts["mcp"] {
  if (title === null || mcpServers.length === 0 || (before.title !== null && before.mcp === null))
    return undefined;
  const found = kind === "other" || kind === "search" ? splitByServer(title, "_", mcpServers) : undefined;
  return found && /^[\w-]+$/.test(found.tool) ? { ...found, sources: ["title"] } : undefined;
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

/** The list that a `todowrite` call has written. Its title changes when it completes. */
function todosOf({ call, before }: ToolCallEvent): unknown {
  if (call.reportedStatus !== "completed" || before.reportedStatus === "completed" || call.mcp)
    return undefined;
  const isTodoWrite = before.title === "todowrite" || call.title === "todowrite";
  return (isTodoWrite || dig(call.rawOutput, "metadata", "todos")) && dig(call.rawInput, "todos");
}

/** opencode, and Kilo, which is built on it. */
export const opencode = defineExtension({
  name: "built-in:opencode",
  agent: { names: ["opencode", "kilo", "kilocode"] },
  includes: [killNotes, subagentCalls],

  words: {
    describeOutput({ kind, rawOutput }) {
      const exit = dig(rawOutput, "metadata", "exit");
      if (kind !== "execute" || exit === undefined) return undefined;
      const output = digText(rawOutput, "output");
      const notes = output?.endsWith("</shell_metadata>") ? output.lastIndexOf("\n\n<shell_metadata>") : -1;
      return {
        text: notes < 0 ? output : output?.slice(0, notes),
        exitCode: typeof exit === "number" ? exit : null,
      };
    },

    describeToolCall(event) {
      const { rawOutput } = event.call;
      const mcp = identify(event);
      const isKilled =
        rawOutput !== null &&
        dig(rawOutput, "metadata", "exit") === null &&
        digText(rawOutput, "output")?.endsWith("User aborted the command\n</shell_metadata>");
      return isKilled ? { mcp, status: "cancelled" } : mcp && { mcp };
    },

    onToolCall: {
      keys: ["subagent_type", "todos"],
      when: (event) => launchesSubagent(event.call) || isList(todosOf(event)),
      handle(event, { task, update }) {
        const { id, rawInput, rawOutput } = event.call;
        if (!launchesSubagent(event.call)) return update({ sessionUpdate: "plan", entries: todosOf(event) });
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
