import React, { useMemo, useState, type ReactElement } from "react";
import { useLatest } from "../../hooks/useLatest.js";
import { useInspection } from "../../inspection.js";
import { listRows, type Filter } from "../../log/rows.js";
import { search } from "../../log/search.js";
import { lastUpTo } from "../../log/sorted.js";
import { Empty } from "../../parts/Empty.js";
import { VirtualList } from "../../parts/VirtualList.js";
import { count } from "../../text/format.js";
import { EventRow } from "./EventRow.js";
import { Filters } from "./Filters.js";

export function EventsView(): ReactElement {
  const { log, history, seq, following, goTo, unfolded, toggleRun } = useInspection();
  const [filter, setFilter] = useState<Filter>({});
  const [typed, setTyped] = useState("");
  const text = typed.trim();
  // Titles are matched as they were when the text was typed, so that stepping through the matches keeps them.
  const latest = useLatest(
    useMemo(
      () => (text === "" ? undefined : search(log, history, following ? Infinity : seq, text)),
      [log.history, history, text],
    ),
  );
  // The list keeps the last result while the next is sought, so that it does not jump with every key.
  const [found, setFound] = useState(latest);
  const isSearching = text !== "" && !latest;
  if (!isSearching && found !== latest) setFound(latest);
  const rows = useMemo(
    () => listRows(log, history, { ...filter, found }, unfolded),
    [log, history, filter, found, unfolded],
  );
  const before = lastUpTo(rows, seq, ({ first }) => first);

  function clear(): void {
    setFilter({});
    setTyped("");
  }

  return (
    <div className="acp-events" aria-busy={isSearching}>
      <Filters filter={filter} onChange={setFilter} search={typed} onSearch={setTyped} />
      {text !== "" && (
        <output className="acp-matches">
          {isSearching
            ? "Searching…"
            : `${count(rows.length, "row")} ${rows.length === 1 ? "matches" : "match"}`}
        </output>
      )}
      {log.last < history.start ? (
        <Empty title="Waiting for the next event" />
      ) : rows.length === 0 ? (
        <Empty title={isSearching ? "Searching…" : "No event matches"}>
          <button type="button" onClick={clear}>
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
          {(row) => <EventRow row={row} />}
        </VirtualList>
      )}
    </div>
  );
}
