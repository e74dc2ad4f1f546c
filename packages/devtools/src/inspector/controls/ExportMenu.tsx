import React, { type ReactElement } from "react";
import { useInspection } from "../inspection.js";
import { ENTITY_NAMES } from "../log/entities.js";
import { exportRecording, exportTest } from "../log/export.js";
import { Menu } from "../parts/Menu.js";

export function ExportMenu({ name = "recording" }: { readonly name: string | undefined }): ReactElement {
  const { log, history, seq, entity, refolding } = useInspection();
  const stem = name.replace(/\.\w+$/, "");
  return (
    <Menu label="Export">
      <button type="button" onClick={() => download(`${stem}.redacted.jsonl`, exportRecording(log))}>
        Recording
        <small>Without env, header and authentication values. Message text stays.</small>
      </button>
      {entity && refolding === 1 && (
        <button
          type="button"
          onClick={() => download(`${stem}-${seq}.test.ts`, exportTest(log, history, seq, entity))}
        >
          Vitest test
          <small>
            Pins the selected {ENTITY_NAMES[entity.entity]} as it is after event {seq}.
          </small>
        </button>
      )}
    </Menu>
  );
}

function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
