import React, { useMemo, type ReactElement } from "react";
import { EntityPicker } from "../../controls/EntityPicker.js";
import { useInspection } from "../../inspection.js";
import type { Filter } from "../../log/rows.js";
import { Choice } from "../../parts/Choice.js";
import { oneLine } from "../../text/format.js";

interface Props {
  readonly filter: Filter;
  readonly onChange: (filter: Filter) => void;
  readonly search: string;
  readonly onSearch: (text: string) => void;
}

export function Filters({ filter, onChange, search, onSearch }: Props): ReactElement {
  const { log } = useInspection();
  const sessions = useMemo(() => optionsOf("Session", [...log.outline.sessionIds]), [log]);
  const kinds = useMemo(() => optionsOf("Kind", [...log.outline.kinds].sort()), [log]);
  return (
    <div className="acp-filters">
      <input
        type="search"
        aria-label="Search the events"
        placeholder="Search"
        value={search}
        onChange={({ target }) => onSearch(target.value)}
        onKeyDown={({ key, currentTarget }) => {
          if (key === "Enter")
            currentTarget.closest(".acp-events")?.querySelector<HTMLElement>(".acp-list")?.focus();
        }}
      />
      {(log.outline.sessionIds.size > 1 || filter.sessionId !== undefined) && (
        <Choice
          label="Filter by session"
          value={filter.sessionId}
          options={sessions}
          onChange={(sessionId) => onChange({ ...filter, sessionId })}
        />
      )}
      <Choice
        label="Filter by kind"
        value={filter.kind}
        options={kinds}
        onChange={(kind) => onChange({ ...filter, kind })}
      />
      <EntityPicker
        label="Filter by entity"
        none="Entity"
        value={filter.entity}
        onChange={(entity) => onChange({ ...filter, entity })}
      />
      <button
        type="button"
        aria-label="Only events with diagnostics"
        title="Only events with diagnostics"
        aria-pressed={filter.diagnosed ?? false}
        onClick={() => onChange({ ...filter, diagnosed: !filter.diagnosed })}
      >
        ▲
      </button>
    </div>
  );
}

function optionsOf(any: string, values: readonly string[]): [string | undefined, string][] {
  return [[undefined, any], ...values.map((value): [string, string] => [value, oneLine(value)])];
}
