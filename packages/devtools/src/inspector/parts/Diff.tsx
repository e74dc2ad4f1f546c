import React, { memo, type ReactElement } from "react";
import { lineDiff, wordDiff, type Piece } from "../text/diff.js";
import { preview } from "../text/format.js";
import { Clipped } from "./Clipped.js";
import { Paged } from "./Paged.js";
import { Value } from "./Value.js";

const SHORT_CHARS = 60;
const PROSE_CHARS = 2000;
const TAGS = { added: "ins", removed: "del", same: "span", skipped: "em" } as const;

/** How a value changed: side by side when short, by word for a line of text, and otherwise by line. */
export const Diff = memo(function Diff({
  before,
  after,
}: {
  readonly before: unknown;
  readonly after: unknown;
}): ReactElement {
  if (isShort(before) && isShort(after)) {
    return (
      <code className="acp-code">
        <del>{preview(before)}</del> → <ins>{preview(after)}</ins>
      </code>
    );
  }
  if (before === null && typeof after === "string") {
    return (
      <div className="acp-code">
        <del>null</del> →
        <ins className="acp-block">
          <Value value={after} />
        </ins>
      </div>
    );
  }
  if (isProse(before) && isProse(after))
    return <code className="acp-code">{wordDiff(before, after).map(draw)}</code>;
  return (
    <Paged items={lineDiff(before, after)} size={60}>
      {(lines) => <div className="acp-code acp-lines">{lines.map(draw)}</div>}
    </Paged>
  );
});

function draw({ type, text }: Piece, index: number): ReactElement {
  const Tag = TAGS[type];
  return (
    <Tag key={index}>
      <Clipped text={text} />
    </Tag>
  );
}

function isShort(value: unknown): boolean {
  if (typeof value === "string") return value.length <= SHORT_CHARS && !value.includes("\n");
  return typeof value !== "object" || value === null || Object.keys(value).length === 0;
}

function isProse(value: unknown): value is string {
  return typeof value === "string" && value.length <= PROSE_CHARS && !value.includes("\n");
}
