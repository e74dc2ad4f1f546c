import type { JsonObject } from "../../model/values.js";
import { textBlock, type CallFields, type CallUpdate } from "./calls.js";

type FinalStatus = "completed" | "failed" | "cancelled" | "interrupted";

interface TaskReport {
  readonly taskId: string;
  readonly childThreadId: string;
  readonly status: "queued" | "running" | FinalStatus;
  readonly workState?: "working" | "waiting_for_children" | "result_available";
  readonly summary?: string | null;
  readonly hasPendingChildRuns?: boolean;
  readonly latestTerminalSummary?: string | null;
}

/** What each of T3 Code's task tools returns. */
export interface T3Results {
  readonly delegate_task: TaskReport;
  readonly task_status: TaskReport;
  readonly t3_thread_send: {
    readonly threadId: string;
    readonly runId: string;
    readonly status: string;
    readonly taskId?: string;
  };
  readonly task_cancel: { readonly taskId: string; readonly status: "cancel_requested" | FinalStatus };
}

/** A T3 tool's arguments, and the agent whose way of reporting MCP calls to copy: Claude's by default. */
export interface T3CallOptions {
  readonly input?: JsonObject;
  readonly agent?: "claude" | "codex" | "opencode";
}

/** One task in the prompt that wakes a parent. */
export interface WakeEntry {
  readonly taskId: string;
  readonly title?: string;
  readonly status: FinalStatus;
  readonly result: string;
}

/** The name under which every scenario's session configures the server. */
export const T3_SERVER = "t3-code";

/** The announcement of a call to one of T3 Code's tools, and the report of its result. */
export function t3Reports(
  tool: string,
  result: object,
  { input = {}, agent = "claude" }: T3CallOptions,
): [CallFields, CallUpdate] {
  // The server always sends these two, and a reducer may rely on that.
  const full = "childThreadId" in result ? { summary: null, hasPendingChildRuns: false, ...result } : result;
  const json = JSON.stringify(full);
  const status = "completed";
  switch (agent) {
    case "claude": {
      const name = `mcp__${T3_SERVER}__${tool}`;
      return [
        { title: name, name, rawInput: input },
        { status, rawOutput: json, content: [json] },
      ];
    }
    case "codex": {
      const rawInput = { server: T3_SERVER, tool, arguments: input };
      return [
        { title: `${T3_SERVER}: ${tool}`, kind: "execute", rawInput, _meta: { is_mcp_tool_call: true } },
        { status, rawOutput: { result: { content: [textBlock(json)], structuredContent: full } } },
      ];
    }
    case "opencode":
      return [
        { title: `${T3_SERVER}_${tool}`, rawInput: input },
        { status, rawOutput: { output: json }, content: [json] },
      ];
  }
}

export function wakePrompt(entries: readonly WakeEntry[]): string {
  return entries
    .map(({ taskId, title, status, result }) => {
      return `Delegated task ${taskId}${title === undefined ? "" : ` (${title})`} [${status}]:\n${result}`;
    })
    .join("\n\n");
}
