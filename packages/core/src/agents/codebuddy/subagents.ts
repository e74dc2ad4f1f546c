import {
  dig,
  digText,
  isUnfinished,
  listMessages,
  listTasks,
  textOf,
  type ExtensionContext,
  type RunStatus,
  type ToolCall,
} from "../../toolkit.js";
import { finalStatus } from "../shared/calls.js";

// A background subagent is a member of a team, and everything about it after its launch has its name.

const RECEIPT = /^Spawned successfully\.\nagent_id: .*\nname: (.+)/;
const TRAILER = /\n\n\[Agent ID: (\S+)\]$/;
const NOTIFICATION =
  /^<teammate-message teammate_id="system".*\n\[Framework Auto-Notification\]\nTeammate "(.+)" (.+)\./;

const ENDINGS = new Map<unknown, RunStatus>([
  ["completed successfully", "completed"],
  ["failed", "failed"],
  ["was cancelled", "cancelled"],
  ["was stopped", "cancelled"],
]);

export function followAgentCall(call: ToolCall, { task }: ExtensionContext): void {
  const { id, meta, rawInput, rawOutput } = call;
  // Until then its input is still being written.
  if (!meta?.["codebuddy.ai/isSubagent"] && digText(rawInput, "subagent_type") === undefined) return;
  const output = isUnfinished(call) ? "" : (digText(rawOutput, "text") ?? textOf(call.content));
  const member = RECEIPT.exec(output)?.[1];
  const trailer = TRAILER.exec(output);
  task({
    toolCallId: id,
    source: "subagent",
    title: digText(rawInput, "description"),
    childId: member ?? digText(meta, "codebuddy.ai/memberName") ?? trailer?.[1],
    detached: member !== undefined || dig(rawInput, "run_in_background") === true,
    result: trailer ? output.slice(0, trailer.index) : undefined,
  });
}

/** Each report lists every member. A member's result is the last thing that it said. */
export function readTeam(members: readonly unknown[], { state, sessionId, task }: ExtensionContext): void {
  for (const member of members) {
    const id = digText(member, "name");
    const status = finalStatus(dig(member, "status"));
    const known = status && listTasks(state, sessionId ?? "").findLast(({ childId }) => childId === id);
    if (!known || known.status === status) continue;
    const said = listMessages(state, known.sessionId).findLast(
      ({ role, parentId }) => role === "agent" && parentId === known.toolCallId,
    );
    const reply = status === "completed" && said ? textOf(said.content) : undefined;
    task({ id, status, result: reply ?? digText(member, "lastFailure", "error") });
  }
}

/** What the model is told when a member has ended. It is all that a replay has, and holds no result. */
export function readNotification(text: string, { task }: ExtensionContext): void {
  const [, id, ending] = NOTIFICATION.exec(text) ?? [];
  const status = ENDINGS.get(ending);
  if (status) task({ id, status });
}
