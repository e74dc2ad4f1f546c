import React, { type ReactElement } from "react";
import { useScrollReset } from "../../hooks/useScrollReset.js";
import { useInspection } from "../../inspection.js";
import { explainSilence } from "../../log/silence.js";
import { listStepChanges } from "../../log/untouched.js";
import { DiagnosticNote } from "../../parts/DiagnosticNote.js";
import { Empty } from "../../parts/Empty.js";
import { Paged } from "../../parts/Paged.js";
import { EntityChanges } from "./EntityChanges.js";
import { Frame } from "./Frame.js";

/** The wire frame beside what it did. */
export function StepView(): ReactElement {
  const { log, history, seq, isOff, findings = [] } = useInspection();
  const onScroll = useScrollReset(seq);
  if (seq < history.start) return <Empty title="No step yet">State has what the store holds so far.</Empty>;
  const notes = [...history.diagnosticsAt(seq), ...findings.filter((one) => one.seq === seq)];
  const silence = isOff(seq) ? "It is switched off." : explainSilence(log, history, seq);
  return (
    <div className="acp-split" onScrollCapture={onScroll}>
      <section className="acp-pane acp-main" aria-label="Transitions" tabIndex={0}>
        <Paged items={notes}>
          {(page) => page.map((diagnostic, index) => <DiagnosticNote key={index} diagnostic={diagnostic} />)}
        </Paged>
        {silence !== undefined && (
          <p className="acp-note">
            <b>This event changed nothing.</b> {silence}
          </p>
        )}
        <Paged items={listStepChanges(history, seq)} size={20}>
          {(page) => page.map((changes, index) => <EntityChanges key={index} changes={changes} />)}
        </Paged>
      </section>
      <Frame />
    </div>
  );
}
