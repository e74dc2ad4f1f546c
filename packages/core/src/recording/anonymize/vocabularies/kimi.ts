import type { Vocabulary } from "../vocabulary.js";

export const kimi: Vocabulary = {
  words: "q0_opt_0 q0_opt_1 q0_opt_2 q0_opt_3",
  lines: ["Interrupted by user", "<system-reminder>", "</system-reminder>"],
};
