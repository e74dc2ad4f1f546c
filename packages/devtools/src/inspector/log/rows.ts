import type { EntityRef } from "@acp-fold/core";
import type { History } from "@acp-fold/core/recording";
import { eventsAbout } from "./entities.js";
import type { Log } from "./log.js";
import type { Run } from "./outline.js";

export interface Filter {
  readonly sessionId?: string | undefined;
  readonly kind?: string | undefined;
  readonly entity?: EntityRef | undefined;
  readonly diagnosed?: boolean | undefined;
  /** The runs that a search has found, by their first seq. */
  readonly found?: ReadonlySet<number> | undefined;
}

/** One line of the event list: an event, or a folded run of chunks. */
export interface Row extends Run {
  /** For a chunk of an unfolded run, the run's first seq. */
  readonly run?: number;
}

/** The rows that pass a filter. A run of chunks is one row unless its first seq is in `unfolded`. */
export function listRows(log: Log, history: History, filter: Filter, unfolded: ReadonlySet<number>): Row[] {
  const passes = predicateFor(log, history, filter);
  const rows: Row[] = [];
  for (const run of log.outline.runs) {
    if (!passes(run)) continue;
    if (run.first === run.last || !unfolded.has(run.first)) rows.push(run);
    else for (const seq of seqsOf(run)) rows.push({ first: seq, last: seq, run: run.first });
  }
  return rows;
}

export function seqsOf({ first, last }: Run): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function predicateFor(log: Log, history: History, filter: Filter): (run: Run) => boolean {
  const about = filter.entity && new Set(eventsAbout(history, log.outline, filter.entity));
  return (run) => {
    if (run.first > log.last || (filter.found && !filter.found.has(run.first))) return false;
    const { kind, sessionId } = log.outline.at(run.first);
    if (filter.kind !== undefined && kind !== filter.kind) return false;
    if (filter.sessionId !== undefined && !concerns(history, run, sessionId, filter.sessionId)) return false;
    if (about && !seqsOf(run).some((seq) => about.has(seq))) return false;
    return !filter.diagnosed || seqsOf(run).some((seq) => history.diagnosticsAt(seq).length > 0);
  };
}

// A host message often names no session, and still changes one.
function concerns(history: History, run: Run, named: string | undefined, wanted: string): boolean {
  return named === wanted || history.transitionsAt(run.first).some(({ sessionId }) => sessionId === wanted);
}
