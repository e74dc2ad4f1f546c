import type { Diagnostic } from "@acp-fold/core";
import React, { type ReactElement, type ReactNode } from "react";
import { visible } from "../text/format.js";

export function DiagnosticNote({
  diagnostic,
  children,
}: {
  readonly diagnostic: Diagnostic;
  readonly children?: ReactNode;
}): ReactElement {
  return (
    <p className="acp-note" data-severity={diagnostic.severity}>
      {children} <b>{diagnostic.severity}</b> <code>{diagnostic.code}</code> {visible(diagnostic.message)}
    </p>
  );
}
