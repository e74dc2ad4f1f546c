import React, { type ReactElement } from "react";
import { isLive, type Log } from "../log/log.js";
import { Empty } from "../parts/Empty.js";
import { Problems } from "../parts/Problems.js";

interface Props {
  readonly log: Log | undefined;
  readonly hint: ReactElement | undefined;
  readonly files: ReactElement;
}

export function NoEvents({ log, hint, files }: Props): ReactElement {
  if (log && isLive(log)) {
    const hasProblems = log.problems.length > 0;
    return (
      <Empty
        title={
          log.stopped ?? (hasProblems ? "This log has no ACP events so far" : "Waiting for the first event")
        }
      >
        <Problems problems={log.problems} />
        {log.stopped === undefined && <p>Each event shows here as it comes.</p>}
        <div className="acp-group">{files}</div>
      </Empty>
    );
  }
  return (
    <Empty title={log ? "This log has no ACP events" : "No log is open"}>
      {log ? <Problems problems={log.problems} /> : hint}
      <p>Drop a log here, or click here and paste one. It stays in this page.</p>
      <div className="acp-group">{files}</div>
    </Empty>
  );
}
