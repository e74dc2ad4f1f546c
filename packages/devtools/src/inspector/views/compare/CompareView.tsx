import { getConnection } from "@acp-fold/core";
import React, { useMemo, type ReactElement } from "react";
import { useRefolded } from "../../hooks/useRefolded.js";
import { useInspection } from "../../inspection.js";
import { recipeFor, type Side } from "../../log/sides.js";
import { Progress } from "../../parts/Progress.js";
import { Comparison } from "./Comparison.js";
import { SidePicker } from "./SidePicker.js";

export type Sides = readonly [Side, Side];

const AS_RECORDED: Side = { version: null, dialect: null };
const AS_V1: Side = { version: 1, dialect: null };
const AS_V2: Side = { version: 2, dialect: null };

interface Props {
  readonly sides: Sides | undefined;
  readonly onChange: (sides: Sides) => void;
}

/** The same stream under two versions or dialects. */
export function CompareView({ sides, onChange }: Props): ReactElement {
  const { log, off } = useInspection();
  const version = useMemo(() => getConnection(log.history.stateAt(log.last)).protocolVersion, [log]);
  const [sideA, sideB] = sides ?? [AS_RECORDED, version === 2 ? AS_V1 : AS_V2];
  const a = useRefolded(
    log,
    useMemo(() => recipeFor(sideA, log, off), [sideA, log.history, off]),
  );
  const b = useRefolded(
    log,
    useMemo(() => recipeFor(sideB, log, off), [sideB, log.history, off]),
  );
  return (
    <div className="acp-pane" tabIndex={0}>
      <div className="acp-sides">
        <SidePicker name="A" side={sideA} onChange={(side) => onChange([side, sideB])} />
        <SidePicker name="B" side={sideB} onChange={(side) => onChange([sideA, side])} />
      </div>
      {a.history && b.history ? (
        <Comparison a={a.history} b={b.history} />
      ) : (
        <Progress label="Folding both sides" value={(a.progress + b.progress) / 2} />
      )}
    </div>
  );
}
