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

interface Props {
  readonly entity: EntityRef;
  readonly a: History;
  readonly b: History;
  /** The step, counted from the start of `a` and `b`. */
  readonly at: number;
}

/** The fields in which an entity differs, each side with the last transition that it had there. */
export function PartedEntity({ entity, a, b, at }: Props): ReactElement {
  const { start } = useInspection().log.history;
  const differences = differencesOf(entity, a.stateAt(at), b.stateAt(at));

  function side(name: string, history: History, field: string | undefined, value: unknown): ReactElement {
    const cause = blameField(history, entity, field).findLast((one) => one.seq <= at);
    return (
      <div role="group" aria-label={name}>
        {field !== undefined && <code data-token="key">{field}</code>}
        {field === undefined ? <i>{value ? "exists" : "does not exist"}</i> : <Json value={value} />}
        {cause && (
          <p className="acp-rule">
            <Mark effect={cause.op} /> at <StepLink seq={start + cause.seq} stay /> <code>{cause.rule}</code>{" "}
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
          {side("A", a, difference.field, difference.a)}
          {side("B", b, difference.field, difference.b)}
        </div>
      ))}
    </div>
  );
}
