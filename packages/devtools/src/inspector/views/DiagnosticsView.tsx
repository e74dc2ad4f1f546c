import React, { type ReactElement } from "react";
import { useInspection } from "../inspection.js";
import { DiagnosticNote, type Note } from "../parts/DiagnosticNote.js";
import { Empty } from "../parts/Empty.js";
import { Paged } from "../parts/Paged.js";
import { Problems } from "../parts/Problems.js";
import { StepLink } from "../parts/StepLink.js";
import { lastUpTo } from "../log/sorted.js";
import { visible } from "../text/format.js";

export function DiagnosticsView(): ReactElement {
  const { log, history, diagnostics, findings } = useInspection();
  if (findings && findings.length + diagnostics.length + log.problems.length === 0) {
    return history.start === 0 ? (
      <Empty title="No diagnostics">
        <p>Neither the fold nor the linter found anything wrong or doubtful.</p>
        {log.lines.length > 0 && !log.skipped?.length && <p>Every line was read.</p>}
        <Skipped />
      </Empty>
    ) : (
      <Empty title="Nothing was found in what is here">
        The state holds no diagnostic, but the linter could not read the events that are missing.
      </Empty>
    );
  }
  return (
    <div className="acp-pane" tabIndex={0}>
      {log.problems.length > 0 && <h3>Problems in reading the file</h3>}
      <Problems problems={log.problems} />
      <Notes title="Diagnostics of the fold" notes={diagnostics} />
      {findings ? <Notes title="Findings of the linter" notes={findings} /> : <h3>The linter is reading…</h3>}
      <Skipped />
    </div>
  );
}

function Skipped(): ReactElement {
  const { skipped = [] } = useInspection().log;
  return (
    <>
      {skipped.length > 0 && <h3>Passed over in the file</h3>}
      {skipped.map(({ what, count, line }) => (
        <p key={what} className="acp-note">
          <b>Line {line}</b> {visible(what)}
          {count > 1 && `, and ${count - 1} more`}
        </p>
      ))}
    </>
  );
}

function Notes({ title, notes }: { readonly title: string; readonly notes: readonly Note[] }): ReactElement {
  const { log, seq } = useInspection();
  return (
    <>
      {notes.length > 0 && <h3>{title}</h3>}
      <Paged items={notes} around={lastUpTo(notes, seq, (one) => one.seq)}>
        {(page) =>
          page.map((note, index) => (
            <DiagnosticNote key={index} diagnostic={note}>
              {log.lines[note.seq] !== undefined && <b>Line {log.lines[note.seq]} </b>}
              <StepLink seq={note.seq} />
            </DiagnosticNote>
          ))
        }
      </Paged>
    </>
  );
}
