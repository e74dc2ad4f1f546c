import React, { useMemo, useState, type ReactElement } from "react";
import { useInspection } from "../../inspector/inspection.js";
import { eventsOf } from "../../inspector/log/log.js";
import { Empty } from "../../inspector/parts/Empty.js";
import { Paged } from "../../inspector/parts/Paged.js";
import { count, visible } from "../../inspector/text/format.js";
import type { LentReducer } from "../loan.js";
import { Divergences } from "./Divergences.js";
import { PairCard } from "./PairCard.js";

/** Somebody's reducer cannot be run in slices, so a longer log waits for a click. */
const UNASKED_EVENTS = 5000;

interface Props {
  readonly reducer: LentReducer;
}

/** The story's own reducer beside acp-fold. */
export function ReducerView({ reducer }: Props): ReactElement {
  const { history } = useInspection();
  const [isAsked, setAsked] = useState(false);
  if (isAsked || history.length <= UNASKED_EVENTS) return <Comparison reducer={reducer} />;
  return (
    <Empty title="This is a long log">
      <p>The page waits while your reducer folds it.</p>
      <button type="button" onClick={() => setAsked(true)}>
        Compare {count(history.length, "event")}
      </button>
    </Empty>
  );
}

function Comparison({ reducer }: Props): ReactElement {
  const { log, history, seq } = useInspection();
  const [strict, setStrict] = useState(false);
  const both = useMemo(
    () => reducer(eventsOf(history, log.last), { ...log.options, strict }),
    [reducer, history, log, strict],
  );
  const { pairs, crash } = useMemo(() => both.at(seq), [both, seq]);
  const diverging = pairs.filter((pair) => pair.diverging.length > 0);
  const agreeing = pairs.filter((pair) => pair.diverging.length === 0);

  return (
    <div className="acp-pane" tabIndex={0}>
      <Divergences divergences={both.divergences} />
      <div className="acp-group">
        <h3 style={{ flex: 1 }}>
          After event {seq}: {diverging.length} of {pairs.length} diverge
        </h3>
        <button
          type="button"
          title="Also judge what the protocol leaves open"
          aria-pressed={strict}
          onClick={() => setStrict(!strict)}
        >
          Strict
        </button>
      </div>
      {crash !== undefined && (
        <p className="acp-note" data-severity="error">
          Your reducer has no state here: {visible(crash)}
        </p>
      )}
      <Paged items={[...diverging.toReversed(), ...agreeing.toReversed()]} size={8}>
        {(page, offset) => page.map((pair, index) => <PairCard key={offset + index} pair={pair} />)}
      </Paged>
    </div>
  );
}
