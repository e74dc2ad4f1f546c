import type { Vocabulary } from "../vocabulary.js";

export const codex: Vocabulary = {
  keys: `
    activityKind agentPath agentsStates agentThreadId arguments is_mcp_tool_call senderThreadId server tool`,
  words: "errored interacted interrupted notFound pendingInit shutdown spawnAgent started",
};
