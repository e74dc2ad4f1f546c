import React, { useMemo, useState, type ReactElement } from "react";
import { useInspection } from "../../inspection.js";
import { isSame } from "../../log/entities.js";
import { listSpans, type Span } from "../../log/spans.js";
import { Choice } from "../../parts/Choice.js";
import { Empty } from "../../parts/Empty.js";
import { VirtualList } from "../../parts/VirtualList.js";
import { Axis, scaleOf } from "./Axis.js";
import { SpanRow } from "./SpanRow.js";

/** Tool calls, tasks and their runs over time. */
export function WaterfallView(): ReactElement {
  const { log, history, seq, entity, select, goTo } = useInspection();
  const spans = useMemo(() => listSpans(history, log.last), [history, log]);
  const [byTime, setByTime] = useState(true);
  const [chosen, choose] = useState<Span>();
  if (spans.length === 0)
    return <Empty title="No tool calls or tasks">Each would be a bar over time here.</Empty>;

  const scale = scaleOf(log, byTime && log.outline.timed);
  const row = chosen && entity && isSame(chosen.ref, entity) ? chosen : undefined;
  const selected = spans.findIndex(
    (span) =>
      entity && isSame(span.ref, entity) && (!row || (span.runId === row.runId && span.from === row.from)),
  );

  function visit(span: Span): void {
    choose(span);
    select(span.ref);
    if (span.from !== null) goTo(span.from);
  }

  return (
    <div className="acp-stack acp-waterfall">
      <Axis scale={scale}>
        {log.outline.timed ? (
          <Choice
            label="Axis"
            value={byTime}
            options={[
              [true, "By time"],
              [false, "By event"],
            ]}
            onChange={setByTime}
          />
        ) : (
          <span className="acp-muted" title="The log has no times">
            By event
          </span>
        )}
      </Axis>
      <VirtualList
        label="Calls and runs"
        rows={spans}
        selected={selected}
        onSelect={visit}
        onEnter={({ to }) => goTo(to ?? log.last)}
      >
        {(span) => <SpanRow span={span} scale={scale} />}
      </VirtualList>
      <div className="acp-span acp-overlay">
        <div />
        <div className="acp-track">
          <i className="acp-playhead" style={{ left: `${scale.place(seq)}%` }} />
        </div>
      </div>
    </div>
  );
}
