import { dig } from "@acp-fold/core";
import React, { type ReactElement } from "react";
import { useInspection } from "../../inspection.js";
import { Direction } from "../../parts/Direction.js";
import { Json } from "../../parts/Json.js";
import { StepLink } from "../../parts/StepLink.js";
import { oneLine } from "../../text/format.js";

export function Frame(): ReactElement {
  const { log, seq, isOff, toggleOff } = useInspection();
  const event = log.history.eventAt(seq);
  const { kind, partner } = log.outline.at(seq);
  const line = log.lines[seq];
  return (
    <section className="acp-pane acp-aside" aria-label="Wire frame" tabIndex={0}>
      <div className="acp-heading">
        <h3>
          <Direction event={event} /> {oneLine(kind)}
        </h3>
        <button type="button" title="See the state without this row of the list" onClick={toggleOff}>
          {isOff(seq) ? "Switch on" : "Switch off"}
        </button>
      </div>
      <p className="acp-muted">
        Event {seq}
        {line !== undefined && `, line ${line}`}
        {partner !== undefined && (
          <>
            , {partner < seq ? "answers" : "answered by"} <StepLink seq={partner} />
          </>
        )}
      </p>
      <Json value={dig(event, "message")} />
    </section>
  );
}
