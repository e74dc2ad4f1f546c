import type { Vocabulary } from "../vocabulary.js";

export const codex: Vocabulary = {
  keys: "activityKind agentPath agentThreadId arguments is_mcp_tool_call server tool",
  words: "errored interacted interrupted started",
};
