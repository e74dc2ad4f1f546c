import { explainRule, type Difference, type History } from "@acp-fold/core/recording";
import React, { type ReactElement } from "react";
import { useInspection } from "../../inspection.js";
import { blameField } from "../../log/entities.js";
import { EntityName } from "../../parts/EntityName.js";
import { Json } from "../../parts/Json.js";
import { Mark } from "../../parts/Mark.js";
import { StepLink } from "../../parts/StepLink.js";

interface Props {
  readonly difference: Difference;
  readonly a: History;
  readonly b: History;
  /** The step, counted from the start of `a` and `b`. */
  readonly at: number;
}

/** One field on both sides, each with the last transition that it had there. */
export function DifferenceRow({ difference, a, b, at }: Props): ReactElement {
  const { start } = useInspection().log.history;
  const { field } = difference;
  function side(name: string, history: History, value: unknown): ReactElement {
    const cause = blameField(history, difference, field).findLast((one) => one.seq <= at);
    return (
      <div role="group" aria-label={name}>
        {value === undefined ? (
          <i>does not exist</i>
        ) : field === undefined ? (
          <i>exists</i>
        ) : (
          <Json value={value} />
        )}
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
    <div className="acp-card" data-field={field}>
      <h3>
        {field !== undefined && <code data-token="key">{field} </code>}
        <EntityName entity={difference} />
      </h3>
      <div className="acp-sides">
        {side("A", a, difference.a)}
        {side("B", b, difference.b)}
      </div>
    </div>
  );
}
