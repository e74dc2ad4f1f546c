import { dig, digText, getEntity, getTask, type AcpState, type EntityRef, type Task } from "@acp-fold/core";
import type { History } from "@acp-fold/core/recording";
import { blameField, listCallsAndTasks, stateBefore } from "./entities.js";
import type { Log } from "./log.js";

/** One bar of the waterfall: a tool call, a task, or one run of a task. Its seqs can be from before the log. */
export interface Span {
  readonly ref: EntityRef;
  readonly runId?: string;
  /** The event that the bar starts at, or `null` for a run that never started. */
  readonly from: number | null;
  /** `null` while it has not ended. */
  readonly to: number | null;
  /** The last that it had. */
  readonly status: string;
  /** Its events tell when somebody heard of it, and not when it ran. */
  readonly isHearsay?: boolean;
  /** For a run that became a follow-up, the settled task that had held it. */
  readonly heldBy?: string | undefined;
}

const ENDED = new Set(["completed", "failed", "cancelled", "interrupted", "unresolved", "unknown"]);
/** The end of these is where the fold stopped waiting. */
const NEVER_TOLD = new Set(["unresolved", "unknown"]);

export function listSpans(history: History, last: number): Span[] {
  const finalState = history.stateAt(last);
  // A settled task never changes, so it goes on listing a held run that has since become a follow-up.
  const holders = new Map<string, string>();
  const left = new Set<string>();
  const spans = listCallsAndTasks(history).flatMap((ref): Span[] => {
    const task = ref.entity === "task" ? getTask(finalState, ref.key) : undefined;
    const runs = task?.runs.map((run): Span => {
      const name = JSON.stringify([task.childId, run.id]);
      const heldBy = holders.get(name);
      if (heldBy !== undefined) left.add(JSON.stringify([heldBy, run.id]));
      if (run.held) holders.set(name, task.id);
      const { startSeq: from, endSeq: to } = run;
      const isHearsay =
        task.source === "delegated" &&
        from !== null &&
        from >= history.start &&
        dig(history.eventAt(from), "from") !== "host";
      return { ref, runId: run.id, from, to, status: statusOf(run), isHearsay, heldBy };
    });
    return [...livesOf(history, ref), ...(runs ?? [])];
  });
  return spans.filter(({ ref, runId }) => !left.has(JSON.stringify([ref.key, runId])));
}

// A replay removes an entity and creates it again, so one key can have several lives.
function livesOf(history: History, ref: EntityRef): Span[] {
  const before = history.start - 1;
  const earlier = digText(getEntity(stateBefore(history), ref), "status");
  const lives: Span[] =
    earlier === undefined
      ? []
      : [{ ref, from: before, to: ENDED.has(earlier) ? before : null, status: earlier }];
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

function statusOf({ held, status }: Task["runs"][number]): string {
  return held && status === "queued" ? "held" : status;
}

/** A span's status at step `seq`, whose state is given. It has none before it exists. */
export function statusAt(
  { ref, runId, from, to, status, heldBy }: Span,
  seq: number,
  state: AcpState,
): string {
  if (to !== null && to <= seq) return status;
  if (runId === undefined)
    return from !== null && from <= seq ? (digText(getEntity(state, ref), "status") ?? "") : "";
  const run = (getTask(state, ref.key) ?? getTask(state, heldBy ?? ref.key))?.runs.find(
    ({ id }) => id === runId,
  );
  return run ? statusOf(run) : "";
}

/** How many milliseconds a span has lasted by step `seq`, if that is known. */
export function lastedAt(span: Span, seq: number, state: AcpState, log: Log): number | undefined {
  const { ref, runId, from, to, status, isHearsay } = span;
  const { history, outline } = log;
  const end = Math.min(to ?? seq, seq);
  if (from === null || from > end || isHearsay || (end === to && NEVER_TOLD.has(status))) return undefined;
  if (from >= history.start)
    return outline.timed && from !== to ? outline.at(end).time - outline.at(from).time : undefined;
  // It began before the log did, so only the state has its times.
  const entity = runId === undefined ? getEntity(state, ref) : undefined;
  const startedAt = dig(entity, "startedAt");
  const endedAt = dig(entity, "endedAt") ?? (end >= history.start ? dig(history.eventAt(end), "at") : null);
  return typeof startedAt === "number" && typeof endedAt === "number" ? endedAt - startedAt : undefined;
}
