import React, { type ReactElement } from "react";
import { visible } from "../text/format.js";

/** Why a file was not opened. */
export function Refusal({
  message,
  onDismiss,
}: {
  readonly message: string;
  readonly onDismiss: () => void;
}): ReactElement {
  return (
    <p className="acp-note acp-banner" data-severity="error" role="alert">
      {visible(message)}{" "}
      <button type="button" onClick={onDismiss}>
        Dismiss
      </button>
    </p>
  );
}
