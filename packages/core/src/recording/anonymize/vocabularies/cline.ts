import type { Vocabulary } from "../vocabulary.js";

export const cline: Vocabulary = {
  keys: "finishReason success",
  words: `
    aborted apply_patch ask_question editor fetch_web_content read_files run_commands search_codebase
    spawn_agent`,
  names: ["{word}__{word}: {{}", "{word}: {}"],
  lines: ["Command was aborted", "{}Command was aborted"],
  jsonWith: "finishReason success",
};
