import type { Vocabulary } from "../vocabulary.js";

export const kilo: Vocabulary = {
  keys: "exit metadata todos",
  words: "todowrite",
  lines: ["User aborted the command"],
};
