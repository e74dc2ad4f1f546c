import { getEntity, isObject, type EntityRef } from "@acp-fold/core";
import React, { type ReactElement } from "react";
import { useInspection, useStepState } from "../../inspection.js";
import { isSame } from "../../log/entities.js";
import { Mark } from "../../parts/Mark.js";
import { oneLine, plainly, preview } from "../../text/format.js";
import { readable } from "../../text/readable.js";

/** An entity's fields, each a button for its blame, with a mark on those that this step touched. */
export function Fields({ entity }: { readonly entity: EntityRef }): ReactElement {
  const { history, seq, blame, ...selected } = useInspection();
  const value: unknown = getEntity(useStepState(), entity);
  if (!isObject(value)) return <p className="acp-muted">It does not exist at this step.</p>;
  const touched = (seq < history.start ? [] : history.transitionsAt(seq)).filter((one) =>
    isSame(one, entity),
  );
  const isSelected = selected.entity !== undefined && isSame(selected.entity, entity);
  return (
    <>
      {Object.keys(value).map((field) => {
        const effect = touched.findLast((one) => one.field === field)?.op;
        return (
          <button
            key={field}
            type="button"
            className="acp-leaf"
            data-field={field}
            aria-pressed={isSelected && selected.field === field}
            onClick={() => blame(entity, field)}
          >
            <span data-token="key">{oneLine(field)}</span> {effect && <Mark effect={effect} short />}{" "}
            {preview(plainly(readable(value[field], field)))}
          </button>
        );
      })}
    </>
  );
}
