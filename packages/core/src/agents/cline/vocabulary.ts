import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

const TOOLS =
  "apply_patch ask_question editor fetch_web_content read_files run_commands search_codebase spawn_agent";

export const vocabulary: Vocabulary = {
  keys: "finishReason success",
  words: "aborted",
  names: [...TOOLS.split(" ").map((tool) => `${tool}: {}`), "{word}__{word}: {{}"],
  lines: ["Command was aborted", "{}Command was aborted"],
  jsonWith: "finishReason success",
};
