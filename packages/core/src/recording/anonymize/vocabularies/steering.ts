import type { Vocabulary } from "../vocabulary.js";

/** Of the extensions `steering` and `rewind`. */
export const steering: Vocabulary = {
  keys: "rewound",
  words: "_session/rewind _session/steering injected promptRequired startedNewTurn",
};
