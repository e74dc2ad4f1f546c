import React, { useMemo, type ReactElement } from "react";
import { useLatest } from "../hooks/useLatest.js";
import { BATCH, inSlices } from "../log/slices.js";
import { Clipped } from "../parts/Clipped.js";

/** The distinct values that are not placeholders, by their key. */
type Values = Map<string, Set<string>>;

const HIDDEN = "…";

/** All that an anonymized file still says, each value once, so that a person can check it. */
export function Kept({ text }: { readonly text: string }): ReactElement {
  const values = useLatest(useMemo(() => inSlices(() => collect(text)), [text]));
  if (!values) return <p className="acp-muted">Listing the values…</p>;
  const rows = [...values].sort(([a], [b]) => a.localeCompare(b));
  const bare = rows.filter(([key, kept]) => kept.size === 0 && key !== HIDDEN).map(([key]) => key);
  const row = (key: string, shown: string): ReactElement => (
    <tr key={key}>
      <th scope="row" style={{ width: "11em", verticalAlign: "top" }}>
        {key}
      </th>
      <td>
        <Clipped text={shown} />
      </td>
    </tr>
  );
  return (
    <>
      <p>
        These values stay. Every other text is a placeholder, shown here as {HIDDEN}, and every other number
        is 0.
      </p>
      <table className="acp-table" aria-label="Values that stay">
        <tbody>
          {rows.map(
            ([key, kept]) => kept.size > 0 && row(key, key === "at" ? spanOf(kept) : [...kept].join(", ")),
          )}
          {row("Other keys", bare.join(", "))}
        </tbody>
      </table>
    </>
  );
}

function* collect(text: string): Generator<Values | undefined> {
  const values: Values = new Map();
  function visit(value: unknown, key: string): void {
    const kept = values.get(key) ?? new Set();
    values.set(key, kept);
    if (typeof value === "object" && value !== null) {
      for (const [name, child] of Object.entries(value))
        visit(child, Array.isArray(value) ? key : shown(name));
    } else if (typeof value === "boolean" || (typeof value === "number" && value !== 0))
      kept.add(String(value));
    else if (typeof value === "string" && /[^\s…]/.test(shown(value))) kept.add(shown(value));
  }
  for (const [index, line] of text.split("\n").slice(0, -1).entries()) {
    visit(JSON.parse(line), HIDDEN);
    if (index % BATCH === 0) yield undefined;
  }
  yield values;
}

/** `YW5vb` is how a placeholder starts in base64. */
function shown(text: string): string {
  return (/^YW5vb[\w+/=]*$/.test(text) ? atob(text) : text).replaceAll(/anon\d+/g, HIDDEN);
}

function spanOf(times: ReadonlySet<string>): string {
  const sorted = [...times].map(Number).sort((a, b) => a - b);
  const [first, last] = [sorted[0], sorted.at(-1)].map((time) => new Date(time ?? 0).toLocaleString());
  return `Each event's time, from ${first} to ${last}`;
}
