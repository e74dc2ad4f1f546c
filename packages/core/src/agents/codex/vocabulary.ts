import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

export const vocabulary: Vocabulary = {
  keys: `
    activityKind agentPath agentsStates agentThreadId arguments is_mcp_tool_call rewound senderThreadId
    server tool`,
  words: "_session/rewind errored interacted interrupted notFound pendingInit shutdown spawnAgent started",
};
