import type { EntityPair } from "@acp-fold/core/testing";
import React, { type ReactElement } from "react";
import { labelOf } from "../../inspector/log/entities.js";
import { EntityName } from "../../inspector/parts/EntityName.js";
import { Json } from "../../inspector/parts/Json.js";

/** One entity in both states, with the diverging fields first. */
export function PairCard({ pair }: { readonly pair: EntityPair }): ReactElement {
  const { entity, sessionId, key, expected, actual, diverging } = pair;
  const fields = new Set([...diverging, ...Object.keys(expected ?? actual ?? {})]);
  const cell = (side: EntityPair["actual"], field: string | null): ReactElement => {
    if (field === null) return <i>{side ? "is there" : "is not there"}</i>;
    return side?.[field] === undefined ? <i className="acp-muted">nothing</i> : <Json value={side[field]} />;
  };
  return (
    <div className="acp-card">
      <h3>
        {key === null ? (
          `${labelOf(entity)} of yours alone`
        ) : (
          <EntityName entity={{ entity, sessionId, key }} />
        )}
      </h3>
      <table className="acp-pair">
        <thead>
          <tr>
            <th>Field</th>
            <th>acp-fold</th>
            <th>Your reducer</th>
          </tr>
        </thead>
        <tbody>
          {Array.from(fields, (field) => (
            <tr key={field} data-field={field} data-diverges={diverging.includes(field) || undefined}>
              <th scope="row">
                {diverging.includes(field) && (
                  <span role="img" aria-label="diverges">
                    ≠{" "}
                  </span>
                )}
                {field ?? labelOf(entity)}
              </th>
              <td>{cell(expected, field)}</td>
              <td>{cell(actual, field)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
