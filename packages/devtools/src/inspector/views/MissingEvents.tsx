import React, { type ReactElement } from "react";
import { useInspection } from "../inspection.js";
import { count } from "../text/format.js";

/** Keeps it in sight that the log begins in the middle of a store's life. */
export function MissingEvents(): ReactElement | null {
  const { start } = useInspection().history;
  if (start === 0) return null;
  return (
    <p className="acp-note acp-banner" data-severity="info" role="note">
      <b>Missing: {count(start, "earlier event")}.</b> The state has their effects, but they cannot be stepped
      through or blamed.
    </p>
  );
}
