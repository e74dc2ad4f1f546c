import { firstDifference, type History } from "@acp-fold/core/recording";
import React, { useMemo, type ReactElement } from "react";
import { useInspection } from "../../inspection.js";
import { labelOf } from "../../log/entities.js";
import { Partings } from "../../log/partings.js";
import { Paged } from "../../parts/Paged.js";
import { StepLink } from "../../parts/StepLink.js";
import { PartedEntity } from "./PartedEntity.js";

/** Where two folds of the log first part, and how they differ after this step. */
export function Comparison({ a, b }: { readonly a: History; readonly b: History }): ReactElement {
  const { log, seq } = useInspection();
  // Both sides begin with nothing, also when the log begins in the middle of a store's life.
  const { start } = log.history;
  const at = seq - start;
  const first = useMemo(() => firstDifference(a, b), [a, b, log]);
  const partings = useMemo(() => new Partings(a, b), [a, b]);
  if (!first) return <p className="acp-note">A and B agree at every step.</p>;

  const fields = new Set(first.differences.map(({ entity, field }) => field ?? labelOf(entity)));
  const parted = partings.upTo(at);
  return (
    <>
      <p className="acp-note" data-severity="warning">
        A and B first part at <StepLink seq={start + first.seq} stay />, in{" "}
        <code>{[...fields].join(", ")}</code>.
      </p>
      <h3>{parted.length === 0 ? `Up to event ${seq} they agree.` : `After event ${seq}, latest first`}</h3>
      <Paged items={parted} size={8}>
        {(page) =>
          page.map((entity, index) => <PartedEntity key={index} entity={entity} a={a} b={b} at={at} />)
        }
      </Paged>
    </>
  );
}
