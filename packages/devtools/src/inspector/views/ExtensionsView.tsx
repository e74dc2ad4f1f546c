import { listSessions, listUnhandled, type AcpState, type EntityRef } from "@acp-fold/core";
import { listCollections, optionsOf } from "@acp-fold/core/recording";
import React, { type ReactElement } from "react";
import { useInspection, useStepState } from "../inspection.js";
import { idOf, isBuiltIn } from "../log/entities.js";
import { SWITCHED_OFF_METHOD } from "../log/position.js";
import { Paged } from "../parts/Paged.js";
import { StepLink } from "../parts/StepLink.js";
import { oneLine } from "../text/format.js";
import { Fields } from "./state/Fields.js";

/** What each extension holds after this step, and the traffic so far that nothing has been taught. */
export function ExtensionsView(): ReactElement {
  const state = useStepState();
  const names = (optionsOf(state).extensions ?? []).map(({ name }) => name);
  return (
    <div className="acp-pane" tabIndex={0}>
      <h3>Unhandled so far</h3>
      <Unhandled state={state} />
      <h3>Extensions</h3>
      <p className="acp-muted">
        {names.length === 0
          ? "Only the built-in ones are on. Yours go in the options of the fold."
          : `Yours: ${oneLine(names.join(", "))}.`}
      </p>
      <Paged items={listExtensionData(state)} size={10}>
        {(page) =>
          page.map((entity) => (
            <div key={idOf(entity)} className="acp-card">
              <h3>
                {oneLine(entity.key)}{" "}
                <span className="acp-muted">
                  {entity.sessionId === null ? "outside any session" : `in ${oneLine(entity.sessionId)}`}
                </span>
              </h3>
              <Fields entity={entity} />
            </div>
          ))
        }
      </Paged>
    </div>
  );
}

function Unhandled({ state }: { readonly state: AcpState }): ReactElement {
  const { start } = useInspection().history;
  const unhandled = listUnhandled(state).filter(({ name }) => name !== SWITCHED_OFF_METHOD);
  if (unhandled.length === 0) return <p className="acp-muted">Every method and update kind was known.</p>;
  return (
    <table className="acp-table" aria-label="Unhandled">
      <thead>
        <tr>
          {["Method or update", "From", "Times", "First"].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {unhandled.map(({ name, from, count, firstSeq }) => (
          <tr key={`${from} ${name}`}>
            <td>
              <code>{oneLine(name)}</code>
            </td>
            <td>{from}</td>
            <td>{count}</td>
            <td>{firstSeq < start ? `missing event ${firstSeq}` : <StepLink seq={firstSeq} />}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The user's come first. */
function listExtensionData(state: AcpState): EntityRef[] {
  return [null, ...listSessions(state).map(({ id }) => id)]
    .flatMap((sessionId) => listCollections(state, sessionId).filter(({ type }) => type === "extension"))
    .flatMap((collection) => collection.slice(0, collection.length))
    .sort((a, b) => Number(isBuiltIn(a.key)) - Number(isBuiltIn(b.key)));
}
