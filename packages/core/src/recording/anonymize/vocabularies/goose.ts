import type { Vocabulary } from "../vocabulary.js";

export const goose: Vocabulary = {
  keys: "async extensionName goose subagent_id toolName toolNotification",
  words: "delegate developer load summon summon__delegate todo todo__todo_write",
  lines: [
    "Task {} started in background: {}",
    "# Background Task Result: {}",
    "**Status:** ✓ Completed",
    "- [ ] {}",
    "- [x] {}",
  ],
};
