import { listSessions, listUnhandled, type AcpState, type EntityRef } from "@acp-fold/core";
import { listCollections, optionsOf } from "@acp-fold/core/recording";
import React, { type ReactElement } from "react";
import { useStepState } from "../inspection.js";
import { idOf, isBuiltIn } from "../log/entities.js";
import { SWITCHED_OFF_METHOD } from "../log/position.js";
import { Paged } from "../parts/Paged.js";
import { StepLink } from "../parts/StepLink.js";
import { Table } from "../parts/Table.js";
import { oneLine } from "../text/format.js";
import { Fields } from "./state/Fields.js";

/** What each extension holds after this step, and the traffic so far that nothing has been taught. */
export function ExtensionsView(): ReactElement {
  const state = useStepState();
  const names = (optionsOf(state).extensions ?? []).map(({ name }) => name);
  return (
    <div className="acp-pane" tabIndex={0}>
      <Table
        label="Unhandled so far"
        none="Every method and update kind was known."
        items={listUnhandled(state).filter(({ name }) => name !== SWITCHED_OFF_METHOD)}
        columns={{
          "Method or update": ({ name }) => <code>{oneLine(name)}</code>,
          From: ({ from }) => from,
          Times: ({ count }) => count,
          First: ({ firstSeq }) => <StepLink seq={firstSeq} />,
        }}
      />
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

/** The user's come first. */
function listExtensionData(state: AcpState): EntityRef[] {
  return [null, ...listSessions(state).map(({ id }) => id)]
    .flatMap((sessionId) => listCollections(state, sessionId).filter(({ type }) => type === "extension"))
    .flatMap((collection) => collection.slice(0, collection.length))
    .sort((a, b) => Number(isBuiltIn(a.key)) - Number(isBuiltIn(b.key)));
}
