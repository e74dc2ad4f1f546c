import type { EntityRef } from "@acp-fold/core";
import type { History } from "@acp-fold/core/recording";
import { compactJson } from "../text/json.js";
import { eventsAbout } from "./entities.js";
import { chunkText } from "./frame.js";
import type { Log } from "./log.js";

export interface Filter {
  readonly search: string;
  readonly sessionId?: string | undefined;
  readonly kind?: string | undefined;
  readonly entity?: EntityRef | undefined;
  readonly diagnosed?: boolean | undefined;
}

/** One line of the event list: an event, or a run of chunks from `first` to `last`. */
export interface Row {
  readonly first: number;
  readonly last: number;
  /** For a chunk of an unfolded run, the run's first seq. */
  readonly run?: number;
}

/** The rows that pass a filter. A run of chunks is one row unless its first seq is in `unfolded`. */
export function listRows(log: Log, history: History, filter: Filter, unfolded: ReadonlySet<number>): Row[] {
  const passes = predicateFor(log, history, filter);
  const rows: Row[] = [];
  for (const run of runsOf(log)) {
    if (!passes(run)) continue;
    if (run.first === run.last || !unfolded.has(run.first)) rows.push(run);
    else for (const seq of seqsOf(run)) rows.push({ first: seq, last: seq, run: run.first });
  }
  return rows;
}

export function seqsOf({ first, last }: Row): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function runsOf({ history, outline, last }: Log): Row[] {
  const runs: Row[] = [];
  for (let first = history.start, seq = first; seq <= last; seq++) {
    if (seq < last && outline.at(seq + 1).continues) continue;
    runs.push({ first, last: seq });
    first = seq + 1;
  }
  return runs;
}

function predicateFor(log: Log, history: History, filter: Filter): (run: Row) => boolean {
  const about = filter.entity && new Set(eventsAbout(history, log.outline, filter.entity));
  const search = filter.search.trim().toLowerCase();
  return (run) => {
    const { kind, sessionId } = log.outline.at(run.first);
    if (filter.kind !== undefined && kind !== filter.kind) return false;
    if (filter.sessionId !== undefined && !concerns(history, run, sessionId, filter.sessionId)) return false;
    if (about && !seqsOf(run).some((seq) => about.has(seq))) return false;
    if (filter.diagnosed && !seqsOf(run).some((seq) => history.diagnosticsAt(seq).length > 0)) return false;
    return search === "" || kind.toLowerCase().includes(search) || contains(log.history, run, search);
  };
}

// A host message often names no session, and still changes one.
function concerns(history: History, run: Row, named: string | undefined, wanted: string): boolean {
  return named === wanted || history.transitionsAt(run.first).some(({ sessionId }) => sessionId === wanted);
}

function contains(history: History, run: Row, search: string): boolean {
  const events = seqsOf(run).map((seq) => history.eventAt(seq));
  // The joined text finds a word that was streamed in pieces.
  const text = `${events.map(chunkText).join("")}\n${compactJson(events)}`.toLowerCase();
  return text.includes(search) || text.includes(JSON.stringify(search).slice(1, -1));
}
