import React, { Fragment, type ReactElement } from "react";
import { useInspection } from "../inspection.js";
import { StepLink } from "../parts/StepLink.js";

/** Keeps it in sight that the state on show is not the recorded one. */
export function SwitchedOff(): ReactElement | null {
  const { off, switchAllOn } = useInspection();
  if (off.length === 0) return null;
  return (
    <p className="acp-note acp-banner" data-severity="warning" role="status">
      The state is shown without{" "}
      {off.map((seq) => (
        <Fragment key={seq}>
          <StepLink seq={seq} />{" "}
        </Fragment>
      ))}
      <button type="button" onClick={switchAllOn}>
        Switch all on
      </button>
    </p>
  );
}
