import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

export const vocabulary: Vocabulary = {
  keys: `
    agentId cognition.ai/inferenceToolName cognition.ai/overwrite cognition.ai/streamingMessageId
    cognition.ai/subagent_completed cognition.ai/subagent_context cognition.ai/subagent_started is_background
    parentAgentId success task`,
  words: "root run_subagent",
};
