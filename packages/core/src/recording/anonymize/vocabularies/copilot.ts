import type { Vocabulary } from "../vocabulary.js";

export const copilot: Vocabulary = {
  keys: "agentId agent_id agent_type detailedContent github.com/copilot",
  words: "background idle",
  lines: ["Agent started in background with agent_id: {}. {}", "Agent {} agent_id: {}, {}, status: {}, {}"],
};
