import type { Vocabulary } from "../vocabulary.js";

export const goose: Vocabulary = {
  keys: "async extensionName goose subagent_id toolName toolNotification",
  words: "delegate developer summon summon__delegate todo todo__todo_write",
  names: ["Task {} started in background{}"],
  lines: ["- [ ] {}", "- [x] {}"],
};
