import { createAnonymizer, createRedactor } from "@acp-fold/core/recording";
import React, { useRef, useState, type ReactElement } from "react";
import { useInspection } from "../inspection.js";
import { labelOf } from "../log/entities.js";
import { titleOf } from "../log/titles.js";
import { Menu } from "../parts/Menu.js";
import { count, oneLine } from "../text/format.js";
import { Exporting, type Export } from "./Exporting.js";
import { entityToPin, writeLog, writeTest } from "./files.js";

export function ExportMenu({ name = "recording" }: { readonly name: string | undefined }): ReactElement {
  const [chosen, choose] = useState<Export>();
  const root = useRef<HTMLDivElement>(null);
  function finish(): void {
    // The focused button is about to go, and the keys need the focus to be in the inspector.
    root.current?.querySelector("button")?.focus();
    choose(undefined);
  }
  return (
    <div ref={root} className="acp-export">
      <Menu label="Export">
        <Exports stem={name.replace(/\.\w+$/, "")} onChoose={choose} />
      </Menu>
      {chosen && <Exporting job={chosen} onDone={finish} />}
    </div>
  );
}

interface Props {
  readonly stem: string;
  readonly onChoose: (job: Export) => void;
}

function Exports({ stem, onChoose }: Props): ReactElement {
  const { log, history, seq, entity, refolding } = useInspection();
  const pinned = entityToPin(history, seq, entity);
  const warning =
    history.start > 0
      ? `The recording lacks ${count(history.start, "earlier event")}, so it will not reproduce this state. A Vitest test will.`
      : undefined;

  const redacted: Export = {
    name: `${stem}.redacted.jsonl`,
    warning,
    write: () => writeLog(log, createRedactor()),
  };
  // The log's own name can tell as much as its text.
  const anonymized: Export = {
    name: "anonymized.jsonl",
    warning,
    isAnonymized: true,
    write: () => writeLog(log, createAnonymizer()),
  };
  const test: Export = { name: `${stem}-${seq}.test.ts`, write: () => writeTest(log, history, seq, pinned) };

  return (
    <>
      {warning !== undefined && (
        <p className="acp-note" data-severity="warning" role="alert">
          {warning}
        </p>
      )}
      <button type="button" onClick={() => onChoose(redacted)}>
        Recording
        <small>Without the secrets that can be recognised. Your words, code and paths stay.</small>
      </button>
      <button type="button" onClick={() => onChoose(anonymized)}>
        Anonymized recording…
        <small>Only structure, statuses, counts and times. You see what stays before it is saved.</small>
      </button>
      {refolding === 1 && (
        <button type="button" onClick={() => onChoose(test)}>
          Vitest test
          <small>
            Pins the {labelOf(pinned.entity)} {oneLine(titleOf(history, pinned, seq))} as it is after event{" "}
            {seq}.
          </small>
        </button>
      )}
    </>
  );
}
