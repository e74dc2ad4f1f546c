import React, { type ReactElement } from "react";
import { useInspection } from "../inspection.js";
import { DiagnosticNote } from "../parts/DiagnosticNote.js";
import { Empty } from "../parts/Empty.js";
import { Paged } from "../parts/Paged.js";
import { Problems } from "../parts/Problems.js";
import { StepLink } from "../parts/StepLink.js";

export function DiagnosticsView(): ReactElement {
  const { log, history, seq } = useInspection();
  const diagnostics = history.listDiagnostics();
  if (diagnostics.length + log.problems.length === 0) {
    return (
      <Empty title="No diagnostics">Every line was read, and the fold found nothing wrong or doubtful.</Empty>
    );
  }
  return (
    <div className="acp-pane" tabIndex={0}>
      {log.problems.length > 0 && <h3>Problems in reading the file</h3>}
      <Problems problems={log.problems} />
      {diagnostics.length > 0 && <h3>Diagnostics of the fold</h3>}
      <Paged items={diagnostics} around={diagnostics.findLastIndex((one) => one.seq <= seq)}>
        {(page) =>
          page.map((diagnostic, index) => (
            <DiagnosticNote key={index} diagnostic={diagnostic}>
              <StepLink seq={diagnostic.seq} />
            </DiagnosticNote>
          ))
        }
      </Paged>
    </div>
  );
}
