import type { Report } from "../../editing/report.js";
import { text } from "../../model/schemas.js";
import { backgroundWork, failure } from "../../model/value-schemas.js";
import type { Session } from "../../entities/session.js";
import { turnUsage, type Turn } from "../../entities/turn.js";

export type TurnOutcome = Pick<Turn, "stopReason" | "error" | "usage">;

/** A snapshot of a session's foreground and background work. */
export interface StateReport extends TurnOutcome {
  readonly activity: Session["activity"];
  /** `undefined` when the list was sent malformed. */
  readonly background: Session["background"] | undefined;
}

export const NO_OUTCOME: TurnOutcome = { stopReason: null, error: null, usage: null };
export const UNKNOWN_STATE: StateReport = { activity: "unknown", background: null, ...NO_OUTCOME };

export function decodeOutcome(report: Report): TurnOutcome {
  return {
    stopReason: report.optional("stopReason", text) ?? null,
    error: report.optional("error", failure) ?? null,
    usage: report.optional("usage", turnUsage) ?? null,
  };
}

export function decodeState(report: Report): StateReport {
  const state = report.required("state", text);
  const { stopReason, error, usage } = decodeOutcome(report);
  const isReported = (report.source["background"] ?? null) !== null;
  return {
    activity: state === "idle" || state === "running" || state === "requires_action" ? state : "unknown",
    background: isReported ? report.optionalList("background", backgroundWork) : null,
    stopReason,
    error,
    usage,
  };
}
