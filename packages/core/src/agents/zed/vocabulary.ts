import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

export const vocabulary: Vocabulary = {
  keys: "exit_code terminal_exit terminal_id terminal_info terminal_output terminal_output_delta",
};
