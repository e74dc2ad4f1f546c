import React, { type ReactElement } from "react";
import { useInspection, useStepState } from "../../inspection.js";
import { lastedAt, statusAt, type Span } from "../../log/spans.js";
import { titleOf } from "../../log/titles.js";
import { duration, oneLine } from "../../text/format.js";
import type { Scale } from "./Axis.js";

export function SpanRow({ span, scale }: { readonly span: Span; readonly scale: Scale }): ReactElement {
  const { log, history, seq } = useInspection();
  const state = useStepState();
  const { ref, runId, from, to } = span;
  const label = oneLine(runId === undefined ? titleOf(history, ref, seq) : `run ${runId}`);
  const status = statusAt(span, seq, state);
  const lasted = lastedAt(span, seq, state, log);
  const end = Math.min(to ?? log.last, log.last);
  return (
    <div className="acp-span" data-kind={runId === undefined ? ref.entity : "run"}>
      <span className="acp-label" title={label}>
        {label}
      </span>
      <div className="acp-track">
        {from !== null && (
          <i
            className="acp-duration"
            data-status={status}
            data-hearsay={span.isHearsay || undefined}
            data-open={to === null || undefined}
            style={{ left: `${scale.place(from)}%`, width: `${scale.place(end) - scale.place(from)}%` }}
          />
        )}
      </div>
      <span className="acp-status" data-status={status}>
        {oneLine(status)}
      </span>
      <span className="acp-time">{lasted !== undefined && duration(lasted)}</span>
    </div>
  );
}
