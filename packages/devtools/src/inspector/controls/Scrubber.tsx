import React, { useMemo, useState, type ReactElement } from "react";
import { useInspection } from "../inspection.js";
import { newestOf } from "../log/log.js";
import { duration } from "../text/format.js";

const TICK_PLACES = 200;

/** The slider, with a tick where there are diagnostics, and the step as a number to type in. */
export function Scrubber(): ReactElement {
  const { log, history, seq, goTo, diagnostics } = useInspection();
  const { start } = history;
  const newest = newestOf(log);
  const [typed, setTyped] = useState<string>();
  const ticks = useMemo(() => {
    const noteworthy = diagnostics.filter((one) => one.severity !== "info" && one.seq >= start);
    const shares = noteworthy.map((one) => Math.min((one.seq - start) / Math.max(newest - start, 1), 1));
    return [...new Set(shares.map((share) => Math.round(share * TICK_PLACES) / TICK_PLACES))];
  }, [diagnostics, newest, start]);

  function type(text: string): void {
    setTyped(Number(text) > newest ? undefined : text);
    if (/^\d+$/.test(text)) goTo(Number(text));
  }

  return (
    <div className="acp-group acp-scrubber">
      <div className="acp-slider">
        <input
          type="range"
          aria-label="Scrub"
          min={start}
          max={newest}
          value={seq}
          onChange={({ target }) => goTo(target.valueAsNumber)}
        />
        {ticks.map((share) => (
          <i key={share} style={{ left: `calc(8px + (100% - 16px) * ${share})` }} />
        ))}
      </div>
      <input
        aria-label="Event number"
        inputMode="numeric"
        style={{ width: `${String(newest).length + 2}ch` }}
        value={typed ?? seq}
        onChange={({ target }) => type(target.value)}
        onBlur={() => setTyped(undefined)}
      />
      <span className="acp-muted">/ {newest}</span>
      {log.outline.timed && <span className="acp-muted acp-clock">{duration(log.outline.at(seq).time)}</span>}
    </div>
  );
}
