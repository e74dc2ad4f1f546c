import React, { Fragment, useMemo, type ReactElement } from "react";
import { useInspection } from "../inspection.js";
import type { Run } from "../log/outline.js";
import { StepLink } from "../parts/StepLink.js";

/** Keeps it in sight that the state on show is not the recorded one. */
export function SwitchedOff(): ReactElement | null {
  const { off, switchAllOn } = useInspection();
  const stretches = useMemo(() => stretchesOf(off), [off]);
  if (off.length === 0) return null;
  return (
    <p className="acp-note acp-banner" data-severity="warning" role="status">
      The state is shown without{" "}
      {stretches.map(({ first, last }) => (
        <Fragment key={first}>
          <StepLink seq={first} /> {last > first && `to ${last} `}
        </Fragment>
      ))}
      <button type="button" onClick={switchAllOn}>
        Switch all on
      </button>
    </p>
  );
}

function stretchesOf(seqs: readonly number[]): Run[] {
  const stretches: Run[] = [];
  for (const seq of seqs.toSorted((a, b) => a - b)) {
    const before = stretches.at(-1)?.last === seq - 1 ? stretches.pop() : undefined;
    stretches.push({ first: before?.first ?? seq, last: seq });
  }
  return stretches;
}
