import React, { Fragment, useMemo, type ReactElement } from "react";
import { useInspection } from "../../inspection.js";
import type { Row } from "../../log/rows.js";
import { lastUpTo } from "../../log/sorted.js";
import { subjectAt, summarize } from "../../log/summary.js";
import { Direction } from "../../parts/Direction.js";
import { duration, oneLine, shortId } from "../../text/format.js";

export function EventRow({ row }: { readonly row: Row }): ReactElement {
  const { log, history, seq, isOff, diagnostics, toggleRun } = useInspection();
  const { first, last, run } = row;
  const { kind, sessionId, time } = log.outline.at(first);
  const within = (at: number): boolean => first <= at && at <= last;
  const summary = useMemo(() => summarize(log.history, history, row), [log.history, history, row]);
  const subject = oneLine(subjectAt(history, summary, seq));
  const diagnostic = diagnostics[lastUpTo(diagnostics, first - 1, (one) => one.seq) + 1];
  const length = last - first + 1;

  return (
    <div
      className="acp-event"
      data-off={isOff(first) || isOff(last) || undefined}
      data-future={first > seq || undefined}
    >
      <span className="acp-seq">{first}</span>
      <Direction event={log.history.eventAt(first)} />
      <span className="acp-kind" title={oneLine(kind)}>
        {oneLine(kind)}
      </span>
      <span className="acp-summary" title={subject}>
        {diagnostic && within(diagnostic.seq) && (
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
            onClick={() => toggleRun(row)}
          >
            {length === 1
              ? "▾"
              : within(seq) && seq < last
                ? `▸ ${seq - first + 1}/${length}`
                : `▸ ×${length}`}
          </span>
        )}
        {subject}
      </span>
      {summary.outcomes.length > 0 && (
        <span className="acp-outcomes">
          {summary.outcomes.map(({ text, effect }) => (
            <Fragment key={text}>
              {" · "}
              <span data-effect={effect}>{oneLine(text)}</span>
            </Fragment>
          ))}
        </span>
      )}
      {log.outline.sessionIds.size > 1 && (
        <span className="acp-session" title={sessionId && oneLine(sessionId)}>
          {sessionId !== undefined && shortId(sessionId)}
        </span>
      )}
      {log.outline.timed && <span className="acp-time">{duration(time)}</span>}
    </div>
  );
}
