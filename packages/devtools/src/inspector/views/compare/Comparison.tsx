import { compare, firstDifference, type Difference, type History } from "@acp-fold/core/recording";
import React, { useMemo, type ReactElement } from "react";
import { useInspection } from "../../inspection.js";
import { ENTITY_NAMES, idOf } from "../../log/entities.js";
import { Paged } from "../../parts/Paged.js";
import { StepLink } from "../../parts/StepLink.js";
import { count } from "../../text/format.js";
import { DifferenceRow } from "./DifferenceRow.js";

// The connection's version is what the user set, not what came of it.
const isOutcome = ({ entity }: Difference): boolean => entity !== "connection";

/** Where two folds of the log first part, and how they differ after this step. */
export function Comparison({ a, b }: { readonly a: History; readonly b: History }): ReactElement {
  const { log, seq } = useInspection();
  // Both sides begin with nothing, also when the log begins in the middle of a store's life.
  const { start } = log.history;
  const at = seq - start;
  const first = useMemo(() => firstDifference(a, b), [a, b, log]);
  const differences = useMemo(
    () => (first && first.seq <= at ? compare(a.stateAt(at), b.stateAt(at)).filter(isOutcome) : []),
    [a, b, at, first],
  );
  if (!first) return <p className="acp-note">A and B agree at every step.</p>;

  const fields = new Set(first.differences.map(({ entity, field }) => field ?? ENTITY_NAMES[entity]));
  return (
    <>
      <p className="acp-note" data-severity="warning">
        A and B first part at <StepLink seq={start + first.seq} stay />, in{" "}
        <code>{[...fields].join(", ")}</code>.
      </p>
      <h3>
        After event {seq}: {count(differences.length, "difference")}
      </h3>
      <Paged items={differences} size={20}>
        {(page) =>
          page.map((difference) => (
            <DifferenceRow
              key={`${idOf(difference)} ${difference.field}`}
              difference={difference}
              a={a}
              b={b}
              at={at}
            />
          ))
        }
      </Paged>
    </>
  );
}
