import React, { type ReactElement } from "react";
import { useInspection } from "../inspection.js";

/** Goes to an event and, unless told to stay in the current view, shows its step. */
export function StepLink({
  seq,
  stay = false,
}: {
  readonly seq: number;
  readonly stay?: boolean;
}): ReactElement {
  const { history, goTo, showTab } = useInspection();
  if (seq < history.start) return <span>missing event {seq}</span>;
  function follow(): void {
    goTo(seq);
    if (!stay) showTab("Step");
  }
  return (
    <button type="button" className="acp-link" onClick={follow}>
      event {seq}
    </button>
  );
}
