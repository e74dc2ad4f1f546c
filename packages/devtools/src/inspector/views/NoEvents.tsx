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
    return (
      <Empty title="Waiting for the first event">
        <p>A store keeps no log, so the inspector shows the events that are dispatched from now on.</p>
        {files}
      </Empty>
    );
  }
  return (
    <Empty title={log ? "This log has no ACP events" : "No log is open"}>
      {log ? <Problems problems={log.problems} /> : hint}
      <p>Drop a log here, or click here and paste one. It stays in this page.</p>
      {files}
    </Empty>
  );
}
