import React, { useDeferredValue, useMemo, useState, type ReactElement } from "react";
import { useInspection } from "../../inspection.js";
import { listRows, type Filter, type Row } from "../../log/rows.js";
import { Empty } from "../../parts/Empty.js";
import { VirtualList } from "../../parts/VirtualList.js";
import { EventRow } from "./EventRow.js";
import { Filters } from "./Filters.js";

const NO_FILTER: Filter = { search: "" };

export function EventsView(): ReactElement {
  const { log, history, seq, goTo } = useInspection();
  const [filter, setFilter] = useState(NO_FILTER);
  const [unfolded, setUnfolded] = useState<ReadonlySet<number>>(new Set());
  const applied = useDeferredValue(filter);
  const rows = useMemo(() => listRows(log, history, applied, unfolded), [log, history, applied, unfolded]);
  const before = rows.findLastIndex(({ first }) => first <= seq);

  function toggleRun({ first, last, run = first }: Row): void {
    const next = new Set(unfolded);
    if (!next.delete(run) && last > first) next.add(run);
    setUnfolded(next);
  }

  return (
    <div className="acp-events">
      <Filters filter={filter} onChange={setFilter} />
      {rows.length === 0 ? (
        <Empty title="No event matches">
          <button type="button" onClick={() => setFilter(NO_FILTER)}>
            Clear the filters
          </button>
        </Empty>
      ) : (
        <VirtualList
          label="Events"
          rows={rows}
          selected={seq <= (rows[before]?.last ?? -1) ? before : before + 0.5}
          onSelect={({ last }) => goTo(last)}
          onEnter={toggleRun}
        >
          {(row) => <EventRow row={row} onToggleRun={() => toggleRun(row)} />}
        </VirtualList>
      )}
    </div>
  );
}
