import { firstDifference, type Difference } from "@acp-fold/core/recording";
import React, { useMemo, type ReactElement } from "react";
import { useInspection } from "../../inspection.js";
import { labelOf } from "../../log/entities.js";
import { Partings } from "../../log/partings.js";
import { Paged } from "../../parts/Paged.js";
import { StepLink } from "../../parts/StepLink.js";
import { oneLine, preview } from "../../text/format.js";
import { PartedEntity, type Reading } from "./PartedEntity.js";

/** Where two folds of the log first differ, and how they do after this step. */
export function Comparison({ a, b }: { readonly a: Reading; readonly b: Reading }): ReactElement {
  const { log, seq } = useInspection();
  const first = useMemo(() => firstDifference(a.history, b.history), [a.history, b.history, log]);
  const partings = useMemo(() => new Partings(a.history, b.history), [a.history, b.history]);
  if (!first) {
    return (
      <p className="acp-note">
        {a.name} and {b.name} give the same state after every event{log.history.start > 0 && " that is here"}.
      </p>
    );
  }

  const leading = first.differences.find(({ entity }) => entity === "toolCall") ?? first.differences[0];
  const parted = partings.upTo(seq);
  return (
    <>
      <p className="acp-note" data-severity="warning">
        They first differ at <StepLink seq={first.seq} stay />. {leading && inWords(leading, a, b)}
      </p>
      <h3>{parted.length === 0 ? `Up to event ${seq} they agree.` : `After event ${seq}, latest first`}</h3>
      <Paged items={parted} size={8}>
        {(page) => page.map((entity, index) => <PartedEntity key={index} entity={entity} a={a} b={b} />)}
      </Paged>
    </>
  );
}

function inWords({ entity, key, field, ...values }: Difference, a: Reading, b: Reading): string {
  const label = labelOf(entity);
  return field === undefined
    ? `The ${label} ${oneLine(key)} exists only in ${(values.a ? a : b).name}.`
    : `The ${label}'s ${oneLine(field)} is then ${preview(values.a)} in ${a.name}, and ${preview(values.b)} in ${b.name}.`;
}
