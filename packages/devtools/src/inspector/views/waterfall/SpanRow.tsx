import React, { type ReactElement } from "react";
import { useInspection } from "../../inspection.js";
import { titleOf } from "../../log/entities.js";
import type { Span } from "../../log/spans.js";
import { duration, oneLine } from "../../text/format.js";
import type { Scale } from "./Axis.js";

export function SpanRow({ span, scale }: { readonly span: Span; readonly scale: Scale }): ReactElement {
  const { log, history, seq } = useInspection();
  const { ref, runId, from, to, status } = span;
  const label = oneLine(runId === undefined ? titleOf(history, ref) : `run ${runId}`);
  const end = Math.min(to ?? log.last, log.last);
  const timed = log.outline.timed && from !== null && from >= history.start && from <= end;
  return (
    <div className="acp-span" data-kind={runId === undefined ? ref.entity : "run"} data-status={status}>
      <span title={label}>{label}</span>
      <div className="acp-track">
        {from !== null && (
          <i
            className="acp-duration"
            data-open={to === null || undefined}
            style={{ left: `${scale.place(from)}%`, width: `${scale.place(end) - scale.place(from)}%` }}
          />
        )}
        <i className="acp-playhead" style={{ left: `${scale.place(seq)}%` }} />
      </div>
      <span className="acp-status">{oneLine(status)}</span>
      <span className="acp-time">
        {timed && duration(log.outline.at(end).time - log.outline.at(from).time)}
      </span>
    </div>
  );
}
