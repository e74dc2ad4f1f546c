import type { EntityRef } from "@acp-fold/core";
import { explainRule, type History } from "@acp-fold/core/recording";
import React, { type ReactElement } from "react";
import { useInspection } from "../../inspection.js";
import { blameField } from "../../log/entities.js";
import { differencesOf } from "../../log/partings.js";
import { EntityName } from "../../parts/EntityName.js";
import { Json } from "../../parts/Json.js";
import { Mark } from "../../parts/Mark.js";
import { StepLink } from "../../parts/StepLink.js";
import { oneLine } from "../../text/format.js";
import { readable } from "../../text/readable.js";

/** One side of a comparison, folded. */
export interface Reading {
  readonly name: string;
  readonly history: History;
}

interface Props {
  readonly entity: EntityRef;
  readonly a: Reading;
  readonly b: Reading;
}

/** The fields in which an entity differs, each side with the last transition that it had there. */
export function PartedEntity({ entity, a, b }: Props): ReactElement {
  const { seq } = useInspection();
  const differences = differencesOf(entity, a.history.stateAt(seq), b.history.stateAt(seq));

  function side({ name, history }: Reading, field: string | undefined, value: unknown): ReactElement {
    const cause = blameField(history, entity, field).findLast((one) => one.seq <= seq);
    return (
      <div role="group" aria-label={name}>
        {field !== undefined && <code data-token="key">{oneLine(field)} </code>}
        <span className="acp-muted">in {name}</span>
        {field === undefined ? (
          <p>{value ? "It exists." : "It does not exist."}</p>
        ) : (
          <Json value={readable(value, field)} />
        )}
        {cause && (
          <p className="acp-rule">
            <Mark effect={cause.op} /> at <StepLink seq={cause.seq} stay /> <code>{cause.rule}</code>{" "}
            {explainRule(cause.rule)}
          </p>
        )}
      </div>
    );
  }

  return (
    <div className="acp-card">
      <h3>
        <EntityName entity={entity} />
      </h3>
      {differences.length === 0 && <p className="acp-sides acp-muted">The same on both sides again.</p>}
      {differences.map((difference) => (
        <div key={difference.field ?? ""} className="acp-sides">
          {side(a, difference.field, difference.a)}
          {side(b, difference.field, difference.b)}
        </div>
      ))}
    </div>
  );
}
