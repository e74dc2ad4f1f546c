import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

export const vocabulary: Vocabulary = {
  keys: "is_mcp_tool_call Role server Subagents tool",
  words: "invoke_subagent start_subagent",
  names: ["interaction_{word}", "Running {word}", "Run {word}?", "Run {word}"],
};
