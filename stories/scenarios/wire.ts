import { sessionUpdate, type AcpEvent } from "@acp-fold/core";
import type { AcpParameters } from "@acp-fold/devtools";

const sessionId = "parent";
const childThreadId = "child";
const WORKING = { childThreadId, status: "running", workState: "working", summary: null };
const FINISHED = { childThreadId, status: "completed", workState: "result_available" };

/** One turn of the parent, in ACP v1. */
function turn(id: number, [from, to]: [number, number], text: string, events: AcpEvent[] = []): AcpEvent[] {
  const params = { sessionId, prompt: [{ type: "text", text }] };
  return [
    { from: "client", at: from * 1000, message: { jsonrpc: "2.0", id, method: "session/prompt", params } },
    ...events,
    { from: "agent", at: to * 1000, message: { jsonrpc: "2.0", id, result: { stopReason: "end_turn" } } },
  ];
}

/** A call of one of T3 Code's MCP tools, as Claude reports it. */
function call(second: number, tool: string, rawInput: object, result: object): AcpEvent[] {
  const toolCallId = `${tool}-${second}`;
  return [
    { sessionUpdate: "tool_call", toolCallId, title: `mcp__t3-code__${tool}`, rawInput },
    { sessionUpdate: "tool_call_update", toolCallId, status: "completed", rawOutput: JSON.stringify(result) },
  ].map((update) => ({ ...sessionUpdate({ sessionId, update }), at: second * 1000 }));
}

/** The follow-up as the parent's traffic shows it, opened where the parent looks and is told `report`. */
function followUp(report: object): AcpParameters {
  const look = call(
    13,
    "task_status",
    { taskId: "task-2" },
    { taskId: "task-2", hasPendingChildRuns: true, ...report },
  );
  const events = [
    ...turn(
      1,
      [0, 1],
      "Have the code surveyed.",
      call(0, "delegate_task", { title: "Survey the code" }, { taskId: "task-1", ...WORKING }),
    ),
    ...turn(2, [7, 14], "Delegated task task-1 (Survey the code) [completed]:\nFINAL-B", [
      ...call(
        8,
        "t3_thread_send",
        { threadId: childThreadId, message: "Fix what you found." },
        { threadId: childThreadId, runId: "C", status: "running", taskId: "task-2" },
      ),
      ...look,
    ]),
    ...turn(3, [24, 25], "Delegated task task-2 (Follow-up) [completed]:\nFINAL-D"),
  ];
  return {
    events,
    options: { protocolVersion: 1 },
    at: events.findLastIndex((event) => look.includes(event)),
  };
}

export const truthfulServer = followUp(WORKING);
export const hastyServer = followUp({ ...FINISHED, summary: "HANDOFF-C" });
