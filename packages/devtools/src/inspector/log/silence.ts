import { dig, digText, getSession, listUnhandled } from "@acp-fold/core";
import { optionsOf, type History } from "@acp-fold/core/recording";
import { callReportsOf, updateOf } from "./frame.js";
import type { Log } from "./log.js";

const UNHANDLED = "Nothing knows what it means. It takes an extension to fold it.";

/** Why an event left the state as it was, or nothing if it changed something. */
export function explainSilence({ outline }: Log, history: History, seq: number): string | undefined {
  const transitions = history.transitionsAt(seq);
  if (transitions.some(({ op }) => op !== "keep")) return undefined;
  if (transitions.length > 0) return "What it sent was ignored, by the rules below.";
  if (history.diagnosticsAt(seq).length > 0) return "The diagnostic gives the reason.";

  const event = history.eventAt(seq);
  const { kind, sessionId, partner } = outline.at(seq);
  const message = dig(event, "message");
  const isUnhandled = listUnhandled(history.stateAt(seq)).some(({ name }) => name === kind);
  if (dig(event, "from") === "host")
    return "What the host says here was known already, or no longer applies.";
  if (updateOf(event) !== undefined) {
    const replaying = sessionId !== undefined && getSession(history.stateAt(seq), sessionId)?.replaying;
    if (replaying && optionsOf(history.stateAt(seq)).replay === "keep")
      return "It is replayed history, and adds nothing to what was seen.";
    // The fold reports an unknown kind only once.
    const unknown = history
      .listDiagnostics()
      .find(({ code, seq: at }) => code === "unknown-update" && outline.at(at).kind === kind);
    if (unknown) return `Its update kind is unknown, as the diagnostic of event ${unknown.seq} says.`;
    if (isUnhandled) return UNHANDLED;
    if (callReportsOf(event).length > 0)
      return "Each field was left out, or sent with the value that it had.";
    return "It only repeats what the state holds already.";
  }
  if (isUnhandled) return UNHANDLED;
  if (digText(message, "method") === undefined) {
    if (dig(message, "error") !== undefined)
      return "The request failed, and nothing in the state waited for it.";
    return "This response holds nothing new for the state.";
  }
  if (dig(message, "id") === undefined)
    return "This notification concerns nothing that is open in the state.";
  return partner === undefined
    ? "This request has no effect by itself, and the log has no response to it."
    : `This request has no effect by itself. Its response is event ${partner}.`;
}
