import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

export const vocabulary: Vocabulary = {
  keys: `
    _toolName allowMultiple filePath isBackground merge overview phases providerIdentifier questions rejected
    todos toolName`,
  words: `
    cursor/ask_question cursor/create_plan cursor/generate_image cursor/task cursor/update_todos
    TODO_STATUS_CANCELLED TODO_STATUS_COMPLETED TODO_STATUS_IN_PROGRESS TODO_STATUS_PENDING
    __ask_question_skip__ accepted answered rejected skipped task updateTodos`,
  names: ["web_fetch_{word}", "web_search_{word}", "Fetch {word}"],
};
