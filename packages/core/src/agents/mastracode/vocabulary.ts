import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

export const vocabulary: Vocabulary = {
  keys: "isError new_string old_string tasks",
  words: "ast_smart_edit delete_file string_replace_lsp task_complete task_update task_write write_file",
  lines: ["The specified text was not found{}", "The specified text appears{}"],
  jsonWith: "isError old_string path tasks",
};
