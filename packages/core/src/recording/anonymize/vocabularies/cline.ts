import { wordsIn, type Vocabulary } from "../vocabulary.js";

const TOOLS =
  "apply_patch ask_question editor fetch_web_content read_files run_commands search_codebase spawn_agent";

export const cline: Vocabulary = {
  keys: "finishReason success",
  words: "aborted",
  names: [...wordsIn(TOOLS).map((tool) => `${tool}: {}`), "{word}__{word}: {{}"],
  lines: ["Command was aborted", "{}Command was aborted"],
  jsonWith: "finishReason success",
};
