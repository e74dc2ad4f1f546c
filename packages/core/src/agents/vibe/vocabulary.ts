import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

export const vocabulary: Vocabulary = {
  keys: "response task tool_name",
  words: "task",
};
