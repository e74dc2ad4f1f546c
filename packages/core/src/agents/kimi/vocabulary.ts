import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

export const vocabulary: Vocabulary = {
  words: "Agent done TodoList",
  names: ["{number}:{word}", "q{number}_opt_{number}"],
  lines: [
    "task_id: {word}",
    "actual_subagent_type: {}",
    "status: {word}",
    "[summary]",
    "Interrupted by user",
    "<system-reminder>",
    "</system-reminder>",
    "<system-reminder>{}</system-reminder>",
    '<notification id="task:{} type="task.{word}" source_id="{word}">',
    '<notification id="task:{} type="task.{word}" source_id="{word}" {}>',
    '<notification id="task:{} type="task.{word}" {} source_id="{word}">',
    '<notification id="task:{} type="task.{word}" {} source_id="{word}" {}>',
    '<notification id="task:{}>',
    "</notification>",
  ],
};
