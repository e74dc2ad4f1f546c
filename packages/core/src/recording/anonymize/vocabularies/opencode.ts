import type { Vocabulary } from "../vocabulary.js";

/** Also Kilo, which is built on it. */
export const opencode: Vocabulary = {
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
