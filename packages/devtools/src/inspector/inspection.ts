import type { AcpState, EntityRef } from "@acp-fold/core";
import type { History } from "@acp-fold/core/recording";
import { createContext, useContext, useMemo, useState } from "react";
import { usePlayback, type Playback } from "./hooks/usePlayback.js";
import { useRefolded } from "./hooks/useRefolded.js";
import { entityNear, idOf, refOf } from "./log/entities.js";
import { isLive, type Log } from "./log/log.js";
import { clampSeq, switchOff, type Position } from "./log/position.js";

export const TABS = ["Step", "Fields", "State", "Waterfall", "Compare", "Diagnostics"] as const;
export type Tab = (typeof TABS)[number];

/** What the user is looking at, and every way to look elsewhere. All views share it. */
export interface Inspection {
  readonly log: Log;
  /** The fold on show: the log's own, or one without the events that are switched off. */
  readonly history: History;
  /** Below 1 while `history` does not yet reflect `off`. */
  readonly refolding: number;
  readonly seq: number;
  readonly state: AcpState;
  readonly off: readonly number[];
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

export function useInspectionOf(
  log: Log,
  position: Position,
  onMove: (position: Position) => void,
): Inspection {
  const [tab, showTab] = useState<Tab>(
    log.problems.some(({ severity }) => severity === "error") ? "Diagnostics" : "Step",
  );
  const [chosen, choose] = useState<{ entity: EntityRef; field?: string | undefined }>();
  const { off } = position;
  const recorded = log.history;
  const recipe = useMemo(
    () =>
      off.length > 0 ? { from: recorded.stateAt(recorded.start - 1), rewrite: switchOff(off) } : undefined,
    [recorded, off],
  );
  const { history = recorded, progress: refolding } = useRefolded(log, recipe);
  const seq = clampSeq(position.seq, history.start, log.last);
  const state = useMemo(() => history.stateAt(seq), [history, seq]);
  const playback = usePlayback(log, seq, (next) => onMove({ seq: next, off }));

  const found = useMemo(
    () => chosen?.entity ?? entityNear(history, seq, log.last),
    [chosen, history, seq, log],
  );
  const entityId = found && idOf(found);
  // Views memoise on the entity, so it keeps its identity from step to step.
  const entity = useMemo(() => found, [entityId]);
  const transitions = useMemo(() => (entity ? history.blame(entity) : []), [history, entity, log]);
  const changes = {
    previous: transitions.findLast((one) => one.seq < seq)?.seq,
    next: transitions.find((one) => one.seq > seq)?.seq,
  };
  const following = isLive(log) && position.seq === null;

  function goTo(target: number): void {
    playback.stop();
    onMove({ seq: clampSeq(target, history.start, log.last), off });
  }

  return {
    log,
    history,
    refolding,
    seq,
    state,
    off,
    following,
    tab,
    entity,
    changes,
    playback,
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
    toggleFollowing() {
      playback.stop();
      onMove({ seq: following ? seq : null, off });
    },
    toggleOff: () =>
      onMove({ seq, off: off.includes(seq) ? off.filter((one) => one !== seq) : [...off, seq] }),
    switchAllOn: () => onMove({ ...position, off: [] }),
    select: (ref) => choose(ref && { entity: refOf(ref) }),
    blame(ref, field) {
      choose({ entity: refOf(ref), field });
      showTab("State");
    },
  };
}
