import React, { useEffect, useMemo, type ReactElement } from "react";
import { useLatest } from "../hooks/useLatest.js";
import { inSlices } from "../log/slices.js";
import { Clipped } from "../parts/Clipped.js";
import { Disclosure } from "../parts/Disclosure.js";
import { count, oneLine } from "../text/format.js";
import type { Writing, Written } from "./files.js";
import { Kept } from "./Kept.js";

/** A file that the user has asked for. */
export interface Export {
  readonly name: string;
  readonly write: () => Writing;
  readonly warning?: string | undefined;
  /** Such a file is shown before it is saved. */
  readonly isAnonymized?: boolean;
}

interface Props {
  readonly job: Export;
  readonly onDone: () => void;
}

/** Writes an export and saves it, and says how that went. */
export function Exporting({ job, onDone }: Props): ReactElement {
  const outcome = useLatest(useMemo(() => inSlices(() => attempt(job)), [job])) ?? 0;
  const file = typeof outcome === "object" ? outcome : undefined;
  useEffect(() => {
    if (file && !job.isAnonymized) download(job.name, file.text);
  }, [job, file]);

  if (file && job.isAnonymized) return <Preview job={job} file={file} onDone={onDone} />;
  const severity = typeof outcome === "string" ? "error" : job.warning === undefined ? "info" : "warning";
  return (
    <p className="acp-note acp-banner acp-toast" data-severity={severity} aria-live="polite">
      {typeof outcome === "number" && `Writing… ${Math.floor(outcome * 100)}% `}
      {typeof outcome === "string" && `It could not be written: ${oneLine(outcome)} `}
      {file &&
        `Saved ${oneLine(job.name)} with ${count(file.removed, "secret")} removed. Not every secret can be recognised, so read it before you share it. ${job.warning ?? ""} `}
      <button type="button" onClick={onDone}>
        {typeof outcome === "number" ? "Cancel" : "Dismiss"}
      </button>
    </p>
  );
}

function Preview({ job, file, onDone }: Props & { readonly file: Written }): ReactElement {
  function save(): void {
    download(job.name, file.text);
    onDone();
  }
  return (
    <div
      className="acp-dialog"
      role="dialog"
      aria-label="Anonymized recording"
      tabIndex={-1}
      onKeyDown={(event) => {
        // The shortcuts would step through the log behind it.
        event.stopPropagation();
        if (event.key === "Escape") onDone();
      }}
    >
      <div className="acp-heading acp-bar">
        <h3>
          {job.name} will hold this.{" "}
          <span className="acp-muted">{count(file.removed, "value")} replaced.</span>
        </h3>
        <span className="acp-group">
          <button type="button" autoFocus onClick={save}>
            Save
          </button>
          <button type="button" onClick={onDone}>
            Cancel
          </button>
        </span>
      </div>
      <div className="acp-pane" tabIndex={0}>
        {job.warning !== undefined && (
          <p className="acp-note" data-severity="warning">
            {job.warning}
          </p>
        )}
        <Kept text={file.text} />
        <Disclosure label="The whole file">
          {() => (
            <pre className="acp-code">
              <Clipped text={file.text} />
            </pre>
          )}
        </Disclosure>
      </div>
    </div>
  );
}

/** An event that a program made up can be more than JSON holds. The failure's message is then the last value. */
function* attempt({ write }: Export): Generator<number | Written | string> {
  try {
    yield* write();
  } catch (error) {
    yield String(error);
  }
}

function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
