import { listDiagnostics, type AcpState, type Diagnostic, type EntityRef } from "@acp-fold/core";
import type { Finding, History } from "@acp-fold/core/recording";
import { createContext, useContext, useMemo, useRef, useState, type ReactElement } from "react";
import { useLatest } from "./hooks/useLatest.js";
import { usePlayback, type Playback } from "./hooks/usePlayback.js";
import { useRefolded } from "./hooks/useRefolded.js";
import { entityNear, idOf, refOf, stateBefore } from "./log/entities.js";
import { lint } from "./log/findings.js";
import { isLive, newestOf, type Log } from "./log/log.js";
import { clampSeq, switchOff, type Position } from "./log/position.js";
import { seqsOf, type Row } from "./log/rows.js";
import { lastUpTo } from "./log/sorted.js";

/** Always in sight. They fit on one line at any width, and the others are in a menu. */
export const MAIN_TABS = ["Step", "Fields", "State", "Compare", "Diagnostics"] as const;
export const MORE_TABS = ["Waterfall", "Conversation", "Connection", "Extensions"] as const;
export const TABS = [...MAIN_TABS, ...MORE_TABS] as const;
export type Tab = (typeof TABS)[number] | "Reducer";

/** One more view, from a host that has a reducer of the user's to compare. */
export const ReducerTab = createContext<ReactElement | undefined>(undefined);

/** What the user is looking at, and every way to look elsewhere. All views share it. */
export interface Inspection {
  readonly log: Log;
  /** The fold on show: the log's own, or one without the events that are switched off. */
  readonly history: History;
  /** Below 1 while `history` does not yet reflect `off`. */
  readonly refolding: number;
  /** The selected step. It is `history.start - 1` while a log that begins late has no event. */
  readonly seq: number;
  readonly off: readonly number[];
  readonly isOff: (seq: number) => boolean;
  /** The runs of chunks that are listed one by one, by their first seq. */
  readonly unfolded: ReadonlySet<number>;
  /** The fold's diagnostics in order, with those that the state had before the first event. */
  readonly diagnostics: readonly Diagnostic[];
  /** What else the linter finds, once it has read the log. */
  readonly findings: readonly Finding[] | undefined;
  /** Whether the view moves on with a live store. */
  readonly following: boolean;
  readonly tab: Tab;
  readonly entity: EntityRef | undefined;
  /** Whether the user chose `entity`. Until then it follows the step. */
  readonly pinned: boolean;
  /** The field of `entity` whose blame is shown. */
  readonly field: string | undefined;
  /** The nearest events on either side that changed `entity`. */
  readonly changes: { readonly previous: number | undefined; readonly next: number | undefined };
  readonly playback: Playback;
  readonly goTo: (seq: number) => void;
  readonly goToChange: (direction: "previous" | "next") => void;
  readonly toggleFollowing: () => void;
  readonly toggleRun: (row: Row) => void;
  /** Switches the selected row of the event list off or on. */
  readonly toggleOff: () => void;
  readonly switchAllOn: () => void;
  readonly showTab: (tab: Tab) => void;
  readonly select: (entity: EntityRef | undefined) => void;
  readonly blame: (entity: EntityRef, field?: string) => void;
}

export const InspectionContext = createContext<Inspection | undefined>(undefined);

export function useInspection(): Inspection {
  const inspection = useContext(InspectionContext);
  if (!inspection) throw new Error("A view of the inspector was rendered outside it.");
  return inspection;
}

/** The state after the selected step. It can take a fold to get, so only the views that draw it ask. */
export function useStepState(): AcpState {
  const { history, seq } = useInspection();
  return history.stateAt(seq);
}

function firstTab({ history, last, problems }: Log): Tab {
  if (problems.some(({ severity }) => severity === "error")) return "Diagnostics";
  return last < history.start ? "State" : "Step";
}

export function useInspectionOf(
  log: Log,
  position: Position,
  onMove: (position: Position) => void,
): Inspection {
  const hasReducer = useContext(ReducerTab) !== undefined;
  const [chosenTab, showTab] = useState<Tab>(() => (hasReducer ? "Reducer" : firstTab(log)));
  const tab = chosenTab === "Reducer" && !hasReducer ? "Step" : chosenTab;
  const [unfolded, setUnfolded] = useState<ReadonlySet<number>>(new Set());
  const [chosen, choose] = useState<{ entity: EntityRef; field?: string | undefined }>();
  const { off } = position;
  const recorded = log.history;
  const recipe = useMemo(
    () => (off.length > 0 ? { from: stateBefore(recorded), rewrite: switchOff(off) } : undefined),
    [recorded, off],
  );
  const { history = recorded, progress: refolding } = useRefolded(log, recipe);
  const seq = clampSeq(position.seq, history.start, log.last);
  const offSeqs = useMemo(() => new Set(off), [off]);
  const diagnostics = useMemo(
    () => [...listDiagnostics(stateBefore(history)), ...history.listDiagnostics()],
    [history, log],
  );
  // A live log grows, and the linter goes on from where it was.
  const newest = useRef(log);
  newest.current = log;
  const findings = useLatest(
    useMemo(() => lint(history, () => newest.current), [history, log.problems.length > 0]),
  );
  // Playing a live log up to its end follows it from there.
  const canFollow = isLive(log) && !log.backlog?.isLeftBehind;
  const replay = usePlayback(log, seq, (next) =>
    onMove({ seq: canFollow && next === log.last ? null : next, off }),
  );

  const found = useMemo(() => chosen?.entity ?? entityNear(history, seq), [chosen, history, seq]);
  const entityId = found && idOf(found);
  // Views memoise on the entity, so it keeps its identity from step to step.
  const entity = useMemo(() => found, [entityId]);
  const transitions = useMemo(() => (entity ? history.blame(entity) : []), [history, entity, log]);
  const changes = {
    previous: transitions[lastUpTo(transitions, seq - 1, (one) => one.seq)]?.seq,
    next: transitions[lastUpTo(transitions, seq, (one) => one.seq) + 1]?.seq,
  };
  const following = isLive(log) && position.seq === null;

  function goTo(target: number): void {
    replay.stop();
    onMove({ seq: clampSeq(target, history.start, newestOf(log)), off });
  }

  function toggleFollowing(): void {
    replay.stop();
    onMove({ seq: following ? seq : null, off });
  }

  return {
    log,
    history,
    refolding,
    seq,
    off,
    isOff: (at) => offSeqs.has(at),
    unfolded,
    diagnostics,
    findings,
    following,
    tab,
    entity,
    changes,
    playback:
      isLive(log) && seq === log.last && !(following && log.stopped !== undefined)
        ? { ...replay, playing: following, toggle: toggleFollowing }
        : replay,
    goTo,
    showTab,
    pinned: chosen !== undefined,
    field: chosen?.field,
    goToChange(direction) {
      const target = changes[direction];
      if (!entity || target === undefined) return;
      choose(chosen ?? { entity });
      goTo(target);
    },
    toggleFollowing,
    toggleRun({ first, last, run = first }) {
      const next = new Set(unfolded);
      if (!next.delete(run) && last > first) next.add(run);
      setUnfolded(next);
    },
    toggleOff() {
      const run = log.outline.runAt(seq);
      if (!run) return;
      const row = unfolded.has(run.first) ? { first: seq, last: seq } : run;
      const others = off.filter((one) => one < row.first || one > row.last);
      onMove({ seq, off: offSeqs.has(seq) ? others : [...others, ...seqsOf(row)] });
    },
    switchAllOn: () => onMove({ ...position, off: [] }),
    select: (ref) => choose(ref && { entity: refOf(ref) }),
    blame(ref, field) {
      choose({ entity: refOf(ref), field });
      showTab("State");
    },
  };
}
