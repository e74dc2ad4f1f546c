import * as z from "zod/mini";
import { listTasks, type ToolCall } from "../entities/public.js";
import { defineExtension, type ExtensionContext } from "../extensions/define.js";
import type { DelegationReport, ToolCallEvent } from "../extensions/events.js";
import { textOf } from "../model/content.js";
import { quote } from "../model/diagnostics.js";
import { dig, isObject } from "../model/json.js";
import { flag, maybeText, text } from "../model/schemas.js";
import type { RunStatus } from "../model/status.js";
import type { JsonObject } from "../model/values.js";
import { mcpResultOf } from "./shared/mcp-result.js";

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
type ResultReader = (result: JsonObject, call: ToolCall) => DelegationReport | undefined;

const readTask: ResultReader = (result, call) => {
  if (!z.validate(taskResult, result)) return undefined;
  // Codex wraps the tool's arguments.
  const input = dig(call.rawInput, "arguments") ?? call.rawInput;
  const title = dig(input, "title") ?? dig(input, "task");
  return {
    type: "status",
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

const readSend: ResultReader = (result, call) => {
  if (!z.validate(sendResult, result)) return undefined;
  const { taskId = null, threadId: childId, runId } = result;
  // The status is that of one run, which settles no task.
  const status = result.status === "queued" ? "queued" : "running";
  return { type: "sent", taskId, childId, runId, toolCallId: call.id, status };
};

const readCancel: ResultReader = (result) =>
  z.validate(cancelResult, result)
    ? { type: "stopped", taskId: result.taskId, status: finalStatus(result.status) ?? "running" }
    : undefined;

const TOOLS = new Map([
  ["delegate_task", readTask],
  ["task_status", readTask],
  ["t3_thread_send", readSend],
  ["task_cancel", readCancel],
]);

function readResult({ call }: ToolCallEvent, { delegation, diagnose }: ExtensionContext): void {
  const result = mcpResultOf(call);
  if (call.mcp === null || result === undefined) return;
  const report = isObject(result) ? TOOLS.get(call.mcp.tool)?.(result, call) : undefined;
  if (report) return delegation(report);
  const isError = ["code", "error", "_tag"].some((key) => dig(result, key) !== undefined);
  // Another server may have a tool of the same name, and owes us no shape.
  if (isError || !/t3/i.test(call.mcp.server)) return;
  const cause = isObject(result) ? "lacks a field, or has one of the wrong type" : "is not valid JSON";
  diagnose(
    "invalid-task-report",
    `The result of ${call.mcp.tool} in call ${quote(call.id)} ${cause}, so no task was changed.`,
  );
}

const WAKE_HEADER = /^Delegated task (\S+)(?: \((.*)\))? \[(\w+)\]:(?:[ \t\r\n]*\n|[ \t]*$)/gm;

/** Whether this piece of a prompt could be the one that completes a header. */
function mayEndWakeHeader(chunk: string): boolean {
  return /(?:^|\]):/.test(chunk);
}

/** The entries of the prompt with which T3 Code wakes a parent. */
function readWakes(prompt: string, messageKey: string | null): DelegationReport[] {
  const headers = [...prompt.matchAll(WAKE_HEADER)];
  return headers.flatMap((header, index) => {
    const [line, taskId = "", title = null] = header;
    const status = finalStatus(header[3]);
    const result = prompt.slice(header.index + line.length, headers[index + 1]?.index).trimEnd();
    return status ? { type: "wake", taskId, title, status, result: result || null, messageKey } : [];
  });
}

/** `wakeKey` is the key of the message that holds the newest wake, whose result may grow with each chunk. */
export const t3code = defineExtension<{ wakeKey?: string }>({
  name: "t3code",
  describeToolCall({ call: { meta } }) {
    const server = meta?.["serverId"];
    const tool = meta?.["toolName"];
    if (typeof server !== "string" || typeof tool !== "string") return undefined;
    return { mcp: { server, tool, sources: ["meta", "serverId", "toolName"] } };
  },
  onToolCall: {
    when: ({ call, before }) =>
      call.mcp !== null && call.reportedStatus === "completed" && call !== before && TOOLS.has(call.mcp.tool),
    handle: readResult,
  },
  onUserMessage(message, context) {
    const { key, added } = message;
    if (listTasks(context.state, context.sessionId ?? "").length === 0) return;
    // Reading a long message again for each chunk would be quadratic, so only a chunk that can matter does it.
    if (added && !mayEndWakeHeader(textOf([added])) && key !== context.draft.wakeKey) return;
    const wakes = readWakes(textOf(message.content), key);
    if (key !== null && wakes.length > 0) context.draft.wakeKey = key;
    for (const wake of wakes) context.delegation(wake);
  },
});
