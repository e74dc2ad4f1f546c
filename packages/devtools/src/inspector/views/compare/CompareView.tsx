import React, { useMemo, type ReactElement } from "react";
import { useRefolded } from "../../hooks/useRefolded.js";
import { useInspection } from "../../inspection.js";
import { nameOf, recipeFor, versionOf, type Side } from "../../log/sides.js";
import { Progress } from "../../parts/Progress.js";
import { Comparison } from "./Comparison.js";
import { SidePicker } from "./SidePicker.js";

export type Sides = readonly [Side, Side];

const AS_V1: Side = { version: 1, dialect: null };
const AS_V2: Side = { version: 2, dialect: null };

interface Props {
  readonly sides: Sides | undefined;
  readonly onChange: (sides: Sides) => void;
}

/** The same stream under two versions or dialects. */
export function CompareView({ sides, onChange }: Props): ReactElement {
  const { log, off } = useInspection();
  const recorded = useMemo(() => versionOf(log.history.stateAt(log.last)), [log]);
  const [left, right] = sides ?? (recorded === 2 ? [AS_V2, AS_V1] : [AS_V1, AS_V2]);
  const a = useRefolded(
    log,
    useMemo(() => recipeFor(left, log, off), [left, log.history, off]),
  );
  const b = useRefolded(
    log,
    useMemo(() => recipeFor(right, log, off), [right, log.history, off]),
  );
  return (
    <div className="acp-pane" tabIndex={0}>
      <div className="acp-sides">
        <SidePicker
          place="left"
          side={left}
          recorded={recorded}
          onChange={(side) => onChange([side, right])}
        />
        <SidePicker
          place="right"
          side={right}
          recorded={recorded}
          onChange={(side) => onChange([left, side])}
        />
      </div>
      {a.history && b.history ? (
        <Comparison
          a={{ name: nameOf(left, log), history: a.history }}
          b={{ name: nameOf(right, log), history: b.history }}
        />
      ) : (
        <Progress label="Folding both sides" value={(a.progress + b.progress) / 2} />
      )}
      <p className="acp-rule">
        The version decides what a null does, and whether a v1 log's update can create a call. Prompts and
        turns are read as recorded, since each version has its own messages for them.
      </p>
    </div>
  );
}
