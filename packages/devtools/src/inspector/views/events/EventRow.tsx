import React, { useMemo, type ReactElement } from "react";
import { useInspection } from "../../inspection.js";
import type { Row } from "../../log/rows.js";
import { summarize } from "../../log/summary.js";
import { Direction } from "../../parts/Direction.js";
import { duration, oneLine, shortId } from "../../text/format.js";

export function EventRow({
  row,
  onToggleRun,
}: {
  readonly row: Row;
  readonly onToggleRun: () => void;
}): ReactElement {
  const { log, history, seq, off } = useInspection();
  const { first, last, run } = row;
  const { kind, sessionId, time } = log.outline.at(first);
  const within = (at: number): boolean => first <= at && at <= last;
  const summary = useMemo(() => oneLine(summarize(log.history, history, row)), [log.history, history, row]);
  const diagnostic = useMemo(() => history.listDiagnostics().find((one) => within(one.seq)), [history, row]);
  const length = last - first + 1;

  return (
    <div
      className="acp-event"
      data-off={off.some(within) || undefined}
      data-future={first > seq || undefined}
    >
      <span className="acp-seq">{first}</span>
      <Direction event={log.history.eventAt(first)} />
      <span className="acp-kind" title={oneLine(kind)}>
        {oneLine(kind)}
      </span>
      <span className="acp-summary" title={summary}>
        {diagnostic && (
          <span
            className="acp-flag"
            data-severity={diagnostic.severity}
            role="img"
            aria-label={diagnostic.code}
            title={diagnostic.code}
          >
            ▲
          </span>
        )}
        {(length > 1 || run === first) && (
          <span
            className="acp-run"
            title={length > 1 ? "Unfold the chunks" : "Fold the chunks"}
            onClick={onToggleRun}
          >
            {length === 1
              ? "▾"
              : within(seq) && seq < last
                ? `▸ ${seq - first + 1}/${length}`
                : `▸ ×${length}`}
          </span>
        )}
        {summary}
      </span>
      <span className="acp-session" title={sessionId && oneLine(sessionId)}>
        {sessionId !== undefined && shortId(sessionId)}
      </span>
      {log.outline.timed && <span className="acp-time">{duration(time)}</span>}
    </div>
  );
}
