import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

export const vocabulary: Vocabulary = {
  keys: "approvalId childSessionKey details edits mcpServer mcpTool step task",
  words: "allow-always allow-once command edits exec label path progress_card sessions_spawn task",
  names: ["{word}: {word}: {}"],
};
