import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

export const vocabulary: Vocabulary = {
  keys: "tasks",
  words: "write_tasks",
  names: ["answer-{number}"],
  lines: ["⚒ Validation failed: {}"],
};
