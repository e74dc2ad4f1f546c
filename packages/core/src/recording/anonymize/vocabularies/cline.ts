import type { Vocabulary } from "../vocabulary.js";

export const cline: Vocabulary = {
  keys: "finishReason success",
  words: "aborted",
  names: [
    ..."apply_patch editor fetch_web_content read_files run_commands search_codebase spawn_agent"
      .split(" ")
      .map((tool) => `${tool}: {}`),
    "{}__{}: {{}",
    "{} Command was aborted",
  ],
  jsonWith: "finishReason success",
};
