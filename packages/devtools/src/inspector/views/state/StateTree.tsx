import { digText, getEntity, type EntityRef } from "@acp-fold/core";
import { listCollections, type Collection } from "@acp-fold/core/recording";
import React, { type ReactElement } from "react";
import { useStepState } from "../../inspection.js";
import { CONNECTION } from "../../log/entities.js";
import { Disclosure } from "../../parts/Disclosure.js";
import { Paged } from "../../parts/Paged.js";
import { oneLine } from "../../text/format.js";
import { Fields } from "./Fields.js";

export function StateTree(): ReactElement {
  return (
    <>
      <Disclosure label="connection">{() => <Fields entity={CONNECTION} />}</Disclosure>
      <Branches sessionId={null} />
    </>
  );
}

function Branches({ sessionId }: { readonly sessionId: string | null }): ReactElement {
  return (
    <>
      {listCollections(useStepState(), sessionId).map((collection) => (
        <Branch key={collection.name} collection={collection} startsOpen={sessionId === null} />
      ))}
    </>
  );
}

interface BranchProps {
  readonly collection: Collection;
  readonly startsOpen: boolean;
}

// An empty one is hidden and not left out, so that it stays open from step to step.
function Branch({ collection, startsOpen }: BranchProps): ReactElement {
  const label = (
    <>
      {collection.name} <span className="acp-muted">{collection.length}</span>
    </>
  );
  return (
    <div hidden={collection.length === 0}>
      <Disclosure label={label} startsOpen={startsOpen}>
        {() => (
          <Paged items={collection}>
            {(page) => page.map((entity) => <Leaf key={entity.key} entity={entity} />)}
          </Paged>
        )}
      </Disclosure>
    </div>
  );
}

function Leaf({ entity }: { readonly entity: EntityRef }): ReactElement {
  const value = getEntity(useStepState(), entity);
  const label = (
    <>
      {oneLine((entity.entity === "extension" ? undefined : digText(value, "title")) ?? entity.key) || '""'}{" "}
      <span className="acp-muted">
        {oneLine(digText(value, "status") ?? digText(value, "activity") ?? digText(value, "role") ?? "")}
      </span>
    </>
  );
  return (
    <Disclosure label={label}>
      {() => (
        <>
          {entity.entity === "session" && <Branches sessionId={entity.key} />}
          <Fields entity={entity} />
        </>
      )}
    </Disclosure>
  );
}
