import { textOf } from "../model/content.js";
import type { ToolCall } from "../model/entities.js";
import { dig } from "../model/json.js";
import { isFinal } from "../model/status.js";
import type { WorkChange } from "./changes.js";

/** A call's state, as a report on the task that it stands for. */
export function callOutcome(call: ToolCall, sessionId: string): WorkChange {
  const { key, id, title, status } = call;
  const outcome = isFinal(status) ? status : status === "unresolved" ? "unknown" : "running";
  return {
    type: "work",
    kind: "call",
    sessionId,
    id: key,
    toolCallId: id,
    title,
    status: outcome,
    result: resultOf(call),
  };
}

function resultOf({ reportedStatus, content, rawInput, rawOutput }: ToolCall): string | null {
  if (!isFinal(reportedStatus)) return null;
  const text = textOf(content);
  // Claude shows a subagent's prompt as the call's content until a result replaces it.
  if (text !== "" && text !== dig(rawInput, "prompt")) return text;
  return (
    [rawOutput, dig(rawOutput, "text"), dig(rawOutput, "output")].find((raw) => typeof raw === "string") ??
    null
  );
}
