import type { EntityRef } from "@acp-fold/core";
import React, { useEffect, useRef, type ReactElement } from "react";
import { useInspection } from "../../inspection.js";
import { layOutMatrix, type Cell } from "../../log/matrix.js";
import { BlameLink } from "../../parts/BlameLink.js";
import { Mark } from "../../parts/Mark.js";
import { explain } from "../../parts/Rule.js";
import { oneLine, plainly, preview } from "../../text/format.js";
import { readable } from "../../text/readable.js";

export function Matrix({
  entity,
  seqs,
}: {
  readonly entity: EntityRef;
  readonly seqs: readonly number[];
}): ReactElement {
  const { log, history, seq: current, goTo, select } = useInspection();
  const { fields, columns } = layOutMatrix(history, entity, seqs);
  const scroller = useRef<HTMLDivElement>(null);

  // scrollIntoView would also scroll the page that the inspector is in.
  useEffect(() => {
    const view = scroller.current;
    const column = view?.querySelector<HTMLElement>("th[aria-current]");
    if (view && column) view.scrollLeft = column.offsetLeft + column.offsetWidth / 2 - view.clientWidth / 2;
  }, [current]);

  function visit(seq: number): void {
    // One event can change several entities, and the matrix should stay on this one.
    select(entity);
    goTo(seq);
  }

  return (
    <div ref={scroller} className="acp-matrix">
      <table aria-label="Field matrix">
        <thead>
          <tr>
            <th scope="col">Field</th>
            {columns.map(({ seq }, index) => (
              <th key={index} scope="col" aria-current={seq === current || undefined}>
                <button type="button" onClick={() => visit(seq)}>
                  {seq} <span className="acp-muted">{oneLine(log.outline.at(seq).kind)}</span>
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {fields.map((field) => (
            <tr key={field} data-field={field}>
              <th scope="row">
                <BlameLink entity={entity} field={field} />
              </th>
              {columns.map(({ seq, cells }, index) => (
                <td key={index} data-current={seq === current || undefined} onClick={() => visit(seq)}>
                  <CellContent field={field} cell={cells.get(field)} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function CellContent({
  field,
  cell,
}: {
  readonly field: string;
  readonly cell: Cell | undefined;
}): ReactElement | null {
  const { history } = useInspection();
  if (!cell) return null;
  const { effect, value, transition } = cell;
  const text = transition && preview(plainly(readable(value, field)));
  return (
    <div
      data-effect={effect}
      title={transition && `${text}\n${transition.rule}: ${explain(history, transition)}`}
    >
      <Mark effect={effect} short /> {text}
    </div>
  );
}
