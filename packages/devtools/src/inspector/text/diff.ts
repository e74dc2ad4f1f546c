import { diffJson, diffLines, diffWordsWithSpace, type Change } from "diff";
import { count } from "./format.js";
import { prettyJson } from "./json.js";

export interface Piece {
  readonly type: "added" | "removed" | "same" | "skipped";
  readonly text: string;
}

const CONTEXT_LINES = 3;
// Past this, showing the value as replaced whole is more use than a frozen page.
const LIMIT = { maxEditLength: 400 };

export function wordDiff(before: string, after: string): Piece[] {
  return piecesOf(diffWordsWithSpace(before, after, LIMIT), before, after);
}

/** One piece a line, of two texts or of two values as JSON. Long unchanged stretches are skipped. */
export function lineDiff(before: unknown, after: unknown): Piece[] {
  const isText = typeof before === "string" && typeof after === "string";
  const [from, to] = isText ? [before, after] : [prettyJson(before, "sorted"), prettyJson(after, "sorted")];
  const changes = isText ? diffLines(from, to, LIMIT) : diffJson(from, to, LIMIT);
  return piecesOf(changes, from, to).flatMap(({ type, text }) => {
    const lines = text
      .replace(/\n$/, "")
      .split("\n")
      .map((line) => ({ type, text: line }));
    const skipped = lines.length - 2 * CONTEXT_LINES;
    if (type !== "same" || skipped < 2) return lines;
    const gap: Piece = { type: "skipped", text: count(skipped, "unchanged line") };
    return [...lines.slice(0, CONTEXT_LINES), gap, ...lines.slice(-CONTEXT_LINES)];
  });
}

function piecesOf(changes: readonly Change[] | undefined, before: string, after: string): Piece[] {
  if (!changes) {
    return [
      { type: "removed", text: before },
      { type: "added", text: after },
    ];
  }
  return changes.map(({ added, removed, value }) => ({
    type: added ? "added" : removed ? "removed" : "same",
    text: value,
  }));
}
