import { dig, getEntity } from "@acp-fold/core";
import React, { useLayoutEffect, useMemo, useRef, type ReactElement } from "react";
import { useInspection } from "../../inspection.js";
import { blameField } from "../../log/entities.js";
import { Change } from "../../parts/Change.js";
import { Disclosure } from "../../parts/Disclosure.js";
import { Empty } from "../../parts/Empty.js";
import { EntityName } from "../../parts/EntityName.js";
import { Paged } from "../../parts/Paged.js";
import { StepLink } from "../../parts/StepLink.js";
import { Value } from "../../parts/Value.js";
import { oneLine } from "../../text/format.js";
import { readable } from "../../text/readable.js";

/** Every event that changed the chosen field, or tried to. */
export function Blame(): ReactElement {
  const { log, history, seq, entity, field } = useInspection();
  const transitions = useMemo(
    () => (entity && field !== undefined ? blameField(history, entity, field) : []),
    [history, log, entity, field],
  );
  const cause = transitions.findLastIndex((one) => one.seq <= seq && one.op !== "keep");
  const pane = useRef<HTMLElement>(null);
  // scrollIntoView would also scroll the page that the inspector is in.
  useLayoutEffect(() => {
    const view = pane.current;
    const row = view?.querySelector<HTMLElement>("[data-when=current]");
    if (!view || !row) return;
    const lowest = row.offsetTop + row.offsetHeight - view.clientHeight;
    const highest = row.offsetTop - (view.firstElementChild?.clientHeight ?? 0);
    view.scrollTop = Math.min(Math.max(view.scrollTop, lowest), highest);
  }, [entity, field, cause]);
  if (!entity || field === undefined) {
    return (
      <div className="acp-main">
        <Empty title="Why does a field have its value?">
          Choose a field in the tree, or press B, to see every event that changed it, overwritten values
          included.
        </Empty>
      </div>
    );
  }
  return (
    <section ref={pane} className="acp-pane acp-main" aria-label="Blame" tabIndex={0}>
      <h3 className="acp-heading">
        <span>
          <code data-token="key">{oneLine(field)}</code> of <EntityName entity={entity} />
        </span>
      </h3>
      <Disclosure label={`Whole value after event ${seq}`}>
        {() => <Value value={readable(dig(getEntity(history.stateAt(seq), entity), field), field)} />}
      </Disclosure>
      {cause < 0 && history.start > 0 && (
        <p className="acp-muted">
          No event here gave it a value so far. Those before {history.start} are missing.
        </p>
      )}
      <Paged items={transitions} size={20} around={cause}>
        {(page, offset) => (
          <ul className="acp-card">
            {page.map((transition, index) => (
              <Change
                key={offset + index}
                transition={transition}
                field={field}
                when={offset + index === cause ? "current" : transition.seq > seq ? "future" : "past"}
              >
                <StepLink seq={transition.seq} stay />
                {transition.field !== undefined && transition.field !== field && (
                  <code>{transition.field}</code>
                )}
                {offset + index === cause && <b>gave this value</b>}
                {transition.seq > seq && <i className="acp-muted">later</i>}
              </Change>
            ))}
          </ul>
        )}
      </Paged>
    </section>
  );
}
