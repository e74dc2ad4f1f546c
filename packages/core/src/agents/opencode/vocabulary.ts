import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

/** Also Kilo, which is built on it. */
export const vocabulary: Vocabulary = {
  keys: "exit metadata task_id",
  words: "todowrite",
  lines: [
    '<task id="{word}" state="{word}">',
    "<task_result>",
    "</task_result>",
    "<task_error>",
    "</task_error>",
    "User aborted the command",
    "</shell_metadata>",
  ],
};
