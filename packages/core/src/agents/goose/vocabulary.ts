import { CHECKBOX } from "./index.js";
import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

export const vocabulary: Vocabulary = {
  keys: "async extensionName goose subagent_id toolName toolNotification",
  words:
    "apps chatrecall code_execution delegate developer extensionmanager load skills summon todo todo_write x",
  lines: [
    "Task {word} started in background",
    "Task {word} started in background{}",
    "# Background Task Result: {word}",
    "**Status:** {word} Completed",
    "**Status:** {word} Cancelled",
    "**Status:** {word} {}",
  ],
  // Its plan is a list of checkboxes, among any other text.
  rewrite(text, hide) {
    const boxes = [...text.matchAll(CHECKBOX)].map(
      ([, mark = "", item = ""]) => `- [${" xX".includes(mark) ? mark.toLowerCase() : "-"}] ${hide(item)}`,
    );
    return boxes.length > 0 ? [hide(text), ...boxes].join("\n") : undefined;
  },
};
