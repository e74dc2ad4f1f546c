import type { History } from "@acp-fold/core/recording";
import { filter, type Observable } from "rxjs";
import { oneLine } from "../text/format.js";
import { compactJson } from "../text/json.js";
import { chunkText } from "./frame.js";
import type { Log } from "./log.js";
import { BACKGROUND_MS, passOver } from "./slices.js";
import { subjectAt, summarize } from "./summary.js";

/**
 * The rows that hold a text, in their frame or as the list shows them at `step` of the fold `history`.
 * Gives their first seqs, each time that all events have been searched.
 */
export function search(
  { history: recorded, outline }: Log,
  history: History,
  step: number,
  text: string,
): Observable<ReadonlySet<number>> {
  const wanted = text.toLowerCase();
  const spellings = spellingsOf(wanted);
  function shows(seq: number): boolean {
    const summary = summarize(recorded, history, { first: seq, last: seq });
    const parts = [subjectAt(history, summary, step), ...summary.outcomes.map((one) => one.text)];
    return parts.map(oneLine).join(" · ").toLowerCase().includes(wanted);
  }
  return passOver(
    history,
    () => {
      const found = new Set<number>();
      let row = history.start;
      // The end of a run's text so far, which finds a word that was streamed in pieces.
      let streamed = "";
      return (seqs, isLast) => {
        for (const seq of seqs) {
          const { kind, continues } = outline.at(seq);
          if (!continues) [row, streamed] = [seq, ""];
          if (found.has(row)) continue;
          const event = recorded.eventAt(seq);
          streamed = streamed.slice(-wanted.length) + chunkText(event).toLowerCase();
          const json = `${kind}\n${compactJson(event)}`.toLowerCase();
          if (
            streamed.includes(wanted) ||
            spellings.some((one) => json.includes(one)) ||
            (!continues && shows(seq))
          )
            found.add(row);
        }
        return isLast ? new Set(found) : undefined;
      };
    },
    BACKGROUND_MS,
  ).pipe(filter((found) => found !== undefined));
}

/** How a text that was read in the panel can stand in compact JSON: in a string, indented, or with bare keys. */
function spellingsOf(text: string): string[] {
  const compact = text.replaceAll(
    /("(?:[^"\\]|\\.)*")|\s+(?=[}\]])|(?<=[:,{[])\s+/g,
    (_all, quoted: string | undefined) => quoted ?? "",
  );
  const quoted = compact.replaceAll(/(?<=^|[{,])(\w+):/g, '"$1":');
  return [...new Set([text, JSON.stringify(text).slice(1, -1), compact, quoted])];
}
