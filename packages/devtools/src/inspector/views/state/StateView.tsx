import React, { type ReactElement } from "react";
import { useInspection } from "../../inspection.js";
import { Disclosure } from "../../parts/Disclosure.js";
import { EntityName } from "../../parts/EntityName.js";
import { Blame } from "./Blame.js";
import { Fields } from "./Fields.js";
import { StateTree } from "./StateTree.js";

/** The state after this step, beside the blame of the chosen field. */
export function StateView(): ReactElement {
  const { entity } = useInspection();
  return (
    <div className="acp-split">
      <section className="acp-pane acp-aside acp-tree" aria-label="State tree" tabIndex={0}>
        {entity && (
          <div className="acp-selected">
            <Disclosure label={<EntityName entity={entity} />} startsOpen>
              {() => <Fields entity={entity} />}
            </Disclosure>
          </div>
        )}
        <StateTree />
      </section>
      <Blame />
    </div>
  );
}
