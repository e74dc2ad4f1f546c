import React, { type ReactElement } from "react";
import type { Effect } from "../log/matrix.js";

const EFFECTS: Record<Effect, { readonly sign: string; readonly word: string }> = {
  create: { sign: "✱", word: "created" },
  set: { sign: "●", word: "set" },
  clear: { sign: "∅", word: "cleared" },
  append: { sign: "+", word: "appended" },
  keep: { sign: "≠", word: "ignored" },
  remove: { sign: "✕", word: "removed" },
  omit: { sign: "·", word: "omitted" },
  same: { sign: "=", word: "same" },
};

/** Each effect has its own sign, word and outline, so colour is never the only cue. */
export function Mark({
  effect,
  short = false,
}: {
  readonly effect: Effect;
  readonly short?: boolean;
}): ReactElement {
  const { sign, word } = EFFECTS[effect];
  return (
    <span className="acp-mark" data-effect={effect}>
      <span aria-hidden="true">{sign}</span>
      <span className={short ? "acp-unseen" : undefined}>{word}</span>
    </span>
  );
}
