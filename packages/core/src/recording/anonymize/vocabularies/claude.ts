import type { Vocabulary } from "../vocabulary.js";

export const claude: Vocabulary = {
  keys: "claudeCode nonExecutionKind parentToolUseId run_in_background subagent_type toolName toolResponse",
  words: "async_launched interrupted",
  names: ["mcp__{}__{}"],
};
