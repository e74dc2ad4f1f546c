import { getTask, type EntityRef } from "@acp-fold/core";
import type { History } from "@acp-fold/core/recording";
import { blameField } from "./entities.js";
import { digText } from "./frame.js";

/** One bar of the waterfall: a tool call, a task, or one run of a task. */
export interface Span {
  readonly ref: EntityRef;
  readonly runId?: string;
  /** The event that the bar starts at, or `null` for a run that never started. */
  readonly from: number | null;
  /** `null` while it has not ended. */
  readonly to: number | null;
  readonly status: string;
}

const ENDED = new Set(["completed", "failed", "cancelled", "interrupted", "unresolved", "unknown"]);

export function listSpans(history: History, last: number): Span[] {
  const finalState = history.stateAt(last);
  return history.listEntities().flatMap((ref): Span[] => {
    if (ref.entity === "toolCall") return livesOf(history, ref);
    if (ref.entity !== "task") return [];
    const runs = (getTask(finalState, ref.key)?.runs ?? []).map((run) => ({
      ref,
      runId: run.id,
      from: run.startSeq,
      to: run.endSeq,
      status: run.held && run.status === "queued" ? "held" : run.status,
    }));
    return [...livesOf(history, ref), ...runs];
  });
}

// A replay removes an entity and creates it again, so one key can have several lives.
function livesOf(history: History, ref: EntityRef): Span[] {
  const lives: Span[] = [];
  for (const transition of blameField(history, ref, "status")) {
    const { op, seq } = transition;
    if (op === "keep") continue;
    const life = (op === "create" ? undefined : lives.pop()) ?? { ref, from: seq, to: null, status: "" };
    const status = digText(transition, "after") ?? digText(transition, "after", "status") ?? life.status;
    const to = op === "remove" ? (life.to ?? seq) : ENDED.has(status) ? seq : null;
    lives.push({ ...life, status, to });
  }
  return lives;
}
