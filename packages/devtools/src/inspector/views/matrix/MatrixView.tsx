import React, { useMemo, type ReactElement } from "react";
import { useInspection } from "../../inspection.js";
import { eventsAbout } from "../../log/entities.js";
import { Empty } from "../../parts/Empty.js";
import { EntityName } from "../../parts/EntityName.js";
import { Mark } from "../../parts/Mark.js";
import { Paged } from "../../parts/Paged.js";
import { Matrix } from "./Matrix.js";

const LEGEND = ["set", "clear", "append", "keep", "same", "omit"] as const;

/** The whole life of the selected entity in one picture. */
export function MatrixView(): ReactElement {
  const { log, history, seq, entity } = useInspection();
  const seqs = useMemo(
    () => (entity ? eventsAbout(history, log.outline, entity) : []),
    [history, log, entity],
  );
  if (!entity || seqs.length === 0) {
    return (
      <Empty title="No events to lay out">
        Select a tool call or a task to see its fields as rows and its events as columns.
      </Empty>
    );
  }
  return (
    <div className="acp-stack">
      <div className="acp-heading acp-bar">
        <h3>
          <EntityName entity={entity} />
        </h3>
        <span className="acp-group">
          {LEGEND.map((effect) => (
            <Mark key={effect} effect={effect} />
          ))}
        </span>
      </div>
      <Paged items={seqs} size={25} around={seqs.findLastIndex((one) => one <= seq)}>
        {(page) => <Matrix entity={entity} seqs={page} />}
      </Paged>
    </div>
  );
}
