import type { Vocabulary } from "../vocabulary.js";

export const zed: Vocabulary = {
  keys: "exit_code terminal_exit terminal_id terminal_info terminal_output terminal_output_delta",
};
