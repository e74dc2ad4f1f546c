import type { Vocabulary } from "../vocabulary.js";

export const goose: Vocabulary = {
  keys: "async extensionName goose subagent_id toolName toolNotification",
  words: `
    apps chatrecall code_execution delegate developer extensionmanager load skills summon todo todo_write`,
  lines: [
    "Task {word} started in background",
    "Task {word} started in background{}",
    "# Background Task Result: {word}",
    "**Status:** {word} Completed",
    "**Status:** {word} Cancelled",
    "**Status:** {}",
    "- [ ] {}",
    "- [x] {}",
    "- [{word}] {}",
  ],
};
