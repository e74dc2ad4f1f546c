import { backgroundWork, object, text } from "../../model/schemas.js";
import type { StateReport, TurnOutcome } from "../changes.js";
import type { Fields } from "../fields.js";

export function decodeOutcome(fields: Fields): TurnOutcome {
  return {
    stopReason: fields.optional("stopReason", text) ?? null,
    error: fields.optional("error", object) ?? null,
    usage: fields.optional("usage", object) ?? null,
  };
}

export function decodeState(fields: Fields): StateReport {
  const state = fields.required("state", text);
  const { stopReason, error, usage } = decodeOutcome(fields);
  const isReported = (fields.source["background"] ?? null) !== null;
  return {
    activity: state === "idle" || state === "running" || state === "requires_action" ? state : "unknown",
    background: isReported ? fields.optionalList("background", backgroundWork) : null,
    stopReason,
    error,
    usage,
  };
}

/** A state for a form that says no more than this. */
export function bareState(activity: StateReport["activity"], stopReason: string | null = null): StateReport {
  return { activity, background: null, stopReason, error: null, usage: null };
}
