import * as z from "zod/mini";
import { quote } from "../../model/diagnostics.js";
import type { ToolCall } from "../../model/entities.js";
import { dig, isObject } from "../../model/json.js";
import { flag, maybeText, text } from "../../model/schemas.js";
import type { RunStatus } from "../../model/tasks.js";
import type { JsonObject } from "../../model/values.js";
import type { TaskChange, Wake } from "../changes.js";
import { mcpResultOf } from "../mcp-result.js";
import type { PrivateForms, TaskReading } from "./forms.js";

const FINAL: readonly RunStatus[] = ["completed", "failed", "cancelled", "interrupted"];

const taskResult = z.object({
  taskId: text,
  childThreadId: text,
  status: text,
  workState: maybeText,
  summary: maybeText,
  hasPendingChildRuns: z.nullish(flag),
  latestTerminalStatus: maybeText,
  latestTerminalSummary: maybeText,
});
const sendResult = z.object({ threadId: text, runId: text, status: text, taskId: maybeText });
const cancelResult = z.object({ taskId: text, status: text });

function finalStatus(status: unknown): RunStatus | undefined {
  return FINAL.find((final) => final === status);
}

/** Gives `undefined` for a result that is not of the tool's shape. */
type ResultReader = (result: JsonObject, call: ToolCall, sessionId: string) => TaskChange | undefined;

const readTask: ResultReader = (result, call, sessionId) => {
  if (!z.validate(taskResult, result)) return undefined;
  // Codex wraps the tool's arguments.
  const input = dig(call.rawInput, "arguments") ?? call.rawInput;
  const title = dig(input, "title") ?? dig(input, "task");
  return {
    type: "taskReport",
    sessionId,
    taskId: result.taskId,
    childId: result.childThreadId,
    toolCallId: call.id,
    title: typeof title === "string" ? title : null,
    status: finalStatus(result.status) ?? (result.status === "queued" ? "queued" : "running"),
    waitsForChildren: result.workState === "waiting_for_children",
    hasPendingRuns: result.hasPendingChildRuns ?? false,
    summary: result.summary ?? null,
    latestStatus: finalStatus(result.latestTerminalStatus) ?? null,
    latestSummary: result.latestTerminalSummary ?? null,
  };
};

const readSend: ResultReader = (result, call, sessionId) => {
  if (!z.validate(sendResult, result)) return undefined;
  const { taskId = null, threadId: childId, runId } = result;
  // The status is that of one run, which settles no task.
  const status = result.status === "queued" ? "queued" : "running";
  return { type: "taskSend", sessionId, taskId, childId, runId, toolCallId: call.id, status };
};

const readCancel: ResultReader = (result) =>
  z.validate(cancelResult, result)
    ? { type: "taskStopped", taskId: result.taskId, status: finalStatus(result.status) ?? "running" }
    : undefined;

const TOOLS = new Map([
  ["delegate_task", readTask],
  ["task_status", readTask],
  ["t3_thread_send", readSend],
  ["task_cancel", readCancel],
]);

function readResult(call: ToolCall, sessionId: string): TaskReading {
  const result = mcpResultOf(call);
  if (call.mcp === null || result === undefined) return undefined;
  const change = isObject(result) ? TOOLS.get(call.mcp.tool)?.(result, call, sessionId) : undefined;
  const isError = ["code", "error", "_tag"].some((key) => dig(result, key) !== undefined);
  // Another server may have a tool of the same name, and owes us no shape.
  if (change || isError || !/t3/i.test(call.mcp.server)) return change;
  const cause = isObject(result) ? "lacks a field, or has one of the wrong type" : "is not valid JSON";
  const message = `The result of ${call.mcp.tool} in call ${quote(call.id)} ${cause}, so no task was changed.`;
  return { type: "diagnostic", code: "invalid-task-report", message, once: `${sessionId} ${call.key}` };
}

export const t3code: PrivateForms = {
  identifyMcp({ meta }) {
    if (meta === null) return undefined;
    const { serverId: server, toolName: tool } = meta;
    if (typeof server !== "string" || typeof tool !== "string") return undefined;
    return { server, tool, sources: ["meta", "serverId", "toolName"] };
  },

  tasks: {
    concerns: ({ mcp, reportedStatus }) =>
      mcp !== null && reportedStatus === "completed" && TOOLS.has(mcp.tool),
    read: (call, _, sessionId) => readResult(call, sessionId),
  },
};

const WAKE_HEADER = /^Delegated task (\S+)(?: \((.*)\))? \[(\w+)\]:(?:[ \t\r\n]*\n|[ \t]*$)/gm;

/** Whether this piece of a prompt could be the one that completes a header. */
export function mayEndWakeHeader(chunk: string): boolean {
  return /(?:^|\]):/.test(chunk);
}

/** The entries of the prompt with which T3 Code wakes a parent. */
export function readWakes(prompt: string): Wake[] {
  const headers = [...prompt.matchAll(WAKE_HEADER)];
  return headers.flatMap((header, index) => {
    const [line, taskId = "", title = null] = header;
    const status = finalStatus(header[3]);
    const result = prompt.slice(header.index + line.length, headers[index + 1]?.index).trimEnd();
    return status ? { taskId, title, status, result: result === "" ? null : result } : [];
  });
}
