import React, { Fragment, type ReactElement } from "react";
import { useInspection } from "../../inspection.js";
import type { StepChanges } from "../../log/untouched.js";
import { BlameLink } from "../../parts/BlameLink.js";
import { Change } from "../../parts/Change.js";
import { EntityName } from "../../parts/EntityName.js";
import { Mark } from "../../parts/Mark.js";
import { Paged } from "../../parts/Paged.js";

const QUIET = [
  { effect: "same", of: "same", why: "Sent, with no effect on the value." },
  { effect: "omit", of: "omitted", why: "A field that a report leaves out keeps its value." },
] as const;

/** What one step did, and did not do, to one entity. */
export function EntityChanges({
  changes: { ref, transitions, untouched },
}: {
  readonly changes: StepChanges;
}): ReactElement {
  const { select, showTab } = useInspection();

  function showLife(): void {
    select(ref);
    showTab("Fields");
  }
  return (
    <div className="acp-card" data-entity={ref.entity}>
      <h3>
        <button type="button" title="Its fields over its whole life" onClick={showLife}>
          <EntityName entity={ref} />
        </button>
      </h3>
      <Paged items={transitions}>
        {(page) => (
          <ul>
            {page.map((transition, index) => (
              <Change key={index} transition={transition}>
                {transition.field !== undefined && <BlameLink entity={ref} field={transition.field} />}
              </Change>
            ))}
            {QUIET.map(
              ({ effect, of, why }) =>
                untouched?.[of][0] !== undefined && (
                  <li key={effect} className="acp-change" data-op={effect}>
                    <div className="acp-change-name">
                      <Mark effect={effect} />
                    </div>
                    <div>
                      {untouched[of].map((field, index) => (
                        <Fragment key={field}>
                          {index > 0 && ", "}
                          <BlameLink entity={ref} field={field} />
                        </Fragment>
                      ))}
                      <p className="acp-rule">{why}</p>
                    </div>
                  </li>
                ),
            )}
          </ul>
        )}
      </Paged>
    </div>
  );
}
