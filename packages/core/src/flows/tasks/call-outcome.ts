import { textOf } from "../../model/content.js";
import { dig } from "../../model/json.js";
import { isFinal } from "../../model/status.js";
import type { ToolCall } from "../../entities/tool-call.js";
import type { WorkChange } from "./work.js";

/** A call's state, as a report on the task that it stands for. */
export function callOutcome(call: ToolCall): WorkChange {
  const { key, id, title, status } = call;
  const outcome = isFinal(status) ? status : status === "unresolved" ? "unknown" : "running";
  return {
    kind: "call",
    id: key,
    toolCallId: id,
    title,
    status: outcome,
    isCallStatus: true,
    result: resultOf(call),
  };
}

function resultOf({ reportedStatus, content, rawInput, rawOutput }: ToolCall): string | null {
  if (!isFinal(reportedStatus)) return null;
  const text = textOf(content);
  // Agents show a subagent's prompt as the call's content until a result replaces it.
  if (text !== "" && text !== dig(rawInput, "prompt")) return text;
  return (
    [rawOutput, dig(rawOutput, "text"), dig(rawOutput, "output")].find((raw) => typeof raw === "string") ??
    null
  );
}
