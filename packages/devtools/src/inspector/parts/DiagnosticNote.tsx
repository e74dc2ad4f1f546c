import type { Diagnostic } from "@acp-fold/core";
import type { Finding } from "@acp-fold/core/recording";
import React, { type ReactElement, type ReactNode } from "react";
import { visible } from "../text/format.js";

export type Note = Diagnostic | Finding;

export function DiagnosticNote({
  diagnostic,
  children,
}: {
  readonly diagnostic: Note;
  readonly children?: ReactNode;
}): ReactElement {
  return (
    <p className="acp-note" data-severity={diagnostic.severity}>
      {children} <b>{diagnostic.severity}</b> <code>{diagnostic.code}</code> {visible(diagnostic.message)}
      {"hint" in diagnostic && <span className="acp-muted"> {diagnostic.hint}</span>}
    </p>
  );
}
