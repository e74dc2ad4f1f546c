import * as z from "zod/mini";
import {
  defineExtension,
  dig,
  getTask,
  getTerminal,
  getToolCall,
  isList,
  isObject,
  listTasks,
  quote,
  textOf,
  type DelegationReport,
  type ExtensionContext,
  type JsonObject,
  type ToolCall,
  type ToolCallEvent,
} from "../../toolkit.js";
import { mcpResultOf } from "./mcp-result.js";
import { finalStatus, identify, OWN_SERVER } from "./names.js";
import { THREAD_TOOLS, type FinalRuns } from "./threads.js";
import { delegations } from "./delegations.js";

const text = z.string();
const maybeText = z.nullish(text);

const taskResult = z.object({
  taskId: text,
  childThreadId: maybeText,
  remoteChild: z.nullish(z.object({ threadId: text })),
  status: text,
  workState: maybeText,
  summary: maybeText,
  hasPendingChildRuns: z.nullish(z.boolean()),
  latestTerminalStatus: maybeText,
  latestTerminalSummary: maybeText,
});
const sendResult = z.object({ threadId: text, runId: text, status: text, taskId: maybeText });
const cancelResult = z.object({ taskId: text, status: text });

function liveStatus(status: string): "queued" | "running" {
  return status === "queued" || status === "starting" ? "queued" : "running";
}

/** Gives `undefined` for a result that is not of the tool's shape. */
type ResultReader = (result: JsonObject, call: ToolCall, input: unknown) => DelegationReport | undefined;

const readTask: ResultReader = (result, call, input) => {
  if (!z.validate(taskResult, result)) return undefined;
  const childId = result.childThreadId ?? result.remoteChild?.threadId;
  if (childId === undefined) return undefined;
  const title = dig(input, "title") ?? dig(input, "task");
  return {
    type: "status",
    taskId: result.taskId,
    childId,
    toolCallId: call.id,
    title: typeof title === "string" ? title : null,
    status: finalStatus(result.status) ?? liveStatus(result.status),
    waitsForChildren: result.workState === "waiting_for_children",
    hasPendingRuns: result.hasPendingChildRuns ?? false,
    requiresAction: dig(result, "hasPendingQuestion") === true || isObject(dig(result, "pendingApproval")),
    summary: result.summary ?? null,
    latestStatus: finalStatus(result.latestTerminalStatus) ?? null,
    latestSummary: result.latestTerminalSummary ?? null,
  };
};

const readSend: ResultReader = (result, call) => {
  if (!z.validate(sendResult, result)) return undefined;
  const { taskId = null, threadId: childId, runId } = result;
  // The status is that of one run, which settles no task.
  const status = liveStatus(result.status);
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

/** An agent that hides MCP tools is told to call them from a shell. */
const SHELL_CALL = /(?:^|[\s/])acp-mcp-call['"]?\s+(\w+)(?:\s+'(.*)')?/s;

function shellCallOf({ rawInput }: ToolCall): RegExpExecArray | null {
  const command = isObject(rawInput) ? rawInput["command"] : undefined;
  const line = isList(command) ? command.join(" ") : command;
  return typeof line === "string" && line.includes("acp-mcp-call") ? SHELL_CALL.exec(line) : null;
}

function readShellResult(call: ToolCall, { state, sessionId, delegation }: ExtensionContext<object>): void {
  const [, tool = "", input] = shellCallOf(call) ?? [];
  const terminal = getTerminal(state, sessionId ?? "", call.terminalIds[0] ?? "");
  const printed = mcpResultOf(call) ?? mcpResultOf({ rawOutput: terminal?.output, content: [] });
  // The command may print all of MCP's result.
  const result = mcpResultOf({ rawOutput: printed, content: [] }) ?? printed;
  const report =
    isObject(result) && TOOLS.get(tool)?.(result, call, mcpResultOf({ rawOutput: input, content: [] }));
  if (report) delegation(report);
}

/**
 * The server may have any name, and another may have tools of the same names. So a known task is believed of
 * the server that opened it, or of one that also knows its child.
 */
function isAbout(report: DelegationReport, server: string, state: ExtensionContext["state"]): boolean {
  const task = getTask(state, report.taskId ?? "");
  if (!task || OWN_SERVER.test(server)) return true;
  const opener = getToolCall(state, task.sessionId, task.toolCallId ?? "")?.mcp?.server;
  return opener === undefined ? "childId" in report && report.childId === task.childId : opener === server;
}

function readResult({ call }: ToolCallEvent, context: ExtensionContext<FinalRuns>): void {
  if (call.mcp === null) return readShellResult(call, context);
  const { state, delegation, diagnose } = context;
  const result = mcpResultOf(call);
  if (result === undefined) return;
  const readThread = THREAD_TOOLS.get(call.mcp.tool);
  if (readThread) return isObject(result) ? readThread(result, context, call.id) : undefined;
  // Codex wraps the tool's arguments, and some agents have them only in the title.
  const inTitle = (): unknown => mcpResultOf({ rawOutput: call.title?.replace(/^\S+: /, ""), content: [] });
  const input = dig(call.rawInput, "arguments") ?? call.rawInput ?? inTitle();
  const report = isObject(result) ? TOOLS.get(call.mcp.tool)?.(result, call, input) : undefined;
  if (report) return isAbout(report, call.mcp.server, state) ? delegation(report) : undefined;
  const isError = ["code", "error", "_tag"].some((key) => dig(result, key) !== undefined);
  // Another server may have a tool of the same name, and owes us no shape.
  if (isError || !OWN_SERVER.test(call.mcp.server)) return;
  const cause = isObject(result) ? "lacks a field, or has one of the wrong type" : "is not valid JSON";
  diagnose(
    "invalid-task-report",
    `The result of ${call.mcp.tool} in call ${quote(call.id)} ${cause}, so no task was changed.`,
  );
}

/** An entry's first line, which starts the prompt or follows a blank line. */
const WAKE_HEADER =
  /(?<=^\s{0,9}|\n\r?\n)Delegated task (\S+)(?:(?: \((.*)\))?(?: in child thread \S+)? \[(\w+)\](?:(:)[ \t\r]*|\. Use task_status .*\r?)| reached a terminal state\..*\r?)(?=\n|$)/g;
const PLURAL_WAKE = /^Delegated tasks (.+) reached terminal states\./;
const REQUEST_START = "</t3_code_instructions>\n\n<user_request>\n";

/** Whether this piece of a prompt could be the one that completes a header. */
function mayEndWakeHeader(chunk: string): boolean {
  return /(?:^|\]):|task_status|terminal state/.test(chunk);
}

/** A prompt without what T3 Code's adapter puts around it. */
function unwrap(prompt: string): string {
  const notes = prompt.trimEnd().endsWith(">") ? prompt.lastIndexOf("<runtime_info>") : -1;
  const sent = notes < 0 ? prompt : prompt.slice(0, notes);
  const start = sent.startsWith("<t3_code_instructions>") ? sent.indexOf(REQUEST_START) : -1;
  if (start < 0) return sent;
  const end = sent.lastIndexOf("\n</user_request>");
  return sent.slice(start + REQUEST_START.length, end < 0 ? undefined : end);
}

/** The entries of the prompt with which T3 Code wakes a parent. One that names no status has an unknown one. */
function readWakes(prompt: string, messageKey: string | null): DelegationReport[] {
  const wake = unwrap(prompt);
  const ended = { type: "wake", title: null, status: "unknown", result: null, messageKey } as const;
  const ids = PLURAL_WAKE.exec(wake)?.[1]?.split(", ");
  if (ids) return ids.map((taskId) => ({ ...ended, taskId }));
  const headers = [...wake.matchAll(WAKE_HEADER)];
  // Below other words it is a quotation.
  if (wake.slice(0, headers[0]?.index).trim() !== "") return [];
  return headers.flatMap((header, index) => {
    const [line, taskId = "", title = null, named, isInline] = header;
    const status = named === undefined ? "unknown" : finalStatus(named);
    const below = isInline ? wake.slice(header.index + line.length, headers[index + 1]?.index) : "";
    return status
      ? { ...ended, taskId, title, status, result: below.replace(/^\s*\n/, "").trimEnd() || null }
      : [];
  });
}

/**
 * T3 Code's task tools and wake prompts, under any agent. `wakeKey` is the key of the message that holds
 * the newest wake, whose result may grow with each chunk.
 */
export const t3code = defineExtension<FinalRuns & { wakeKey?: string }>({
  name: "built-in:t3code",
  includes: [delegations],
  describeToolCall({ call: { meta, title, mcp }, before, mcpServers }) {
    const [server, tool] = [meta?.["serverId"], meta?.["toolName"]];
    if (typeof server === "string" && typeof tool === "string")
      return { mcp: { server, tool, sources: ["meta", "serverId", "toolName"] } };
    const found = mcp === null && title !== null && title !== before.title && identify(title, mcpServers);
    return found ? { mcp: found } : undefined;
  },
  onToolCall: {
    when: ({ call, before }) =>
      call.reportedStatus === "completed" &&
      call !== before &&
      (TOOLS.has(call.mcp?.tool ?? shellCallOf(call)?.[1] ?? "") || THREAD_TOOLS.has(call.mcp?.tool)),
    handle: readResult,
  },
  onUserMessage: {
    when: ({ sessionId }, state) => listTasks(state, sessionId).length > 0,
    handle(message, context) {
      const { key, added } = message;
      // Reading a long message again for each chunk would be quadratic, so only a chunk that can matter does it.
      if (added && !mayEndWakeHeader(textOf([added])) && key !== context.draft.wakeKey) return;
      const wakes = readWakes(textOf(message.content), key);
      if (key !== null && wakes.length > 0) context.draft.wakeKey = key;
      for (const wake of wakes) context.delegation(wake);
    },
  },
});
