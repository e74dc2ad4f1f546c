import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

export const vocabulary: Vocabulary = {
  keys: `
    activityKind agentPath agentsStates agentThreadId arguments delivery is_mcp_tool_call rewound senderThreadId
    server tool`,
  words: `
    _session/rewind async closeAgent errored interacted interrupted notFound pendingInit shutdown spawnAgent
    started`,
};
