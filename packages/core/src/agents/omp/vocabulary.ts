import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

const TAGS = ["injection", "interrupt", "notice", "notification", "reminder"];

export const vocabulary: Vocabulary = {
  keys: `
    aborted agentSource async details errorText extractedToolData inner jobId jobs mcpToolName progress
    results resultText serverName tasks xdev yield`,
  words: "aborted task",
  lines: [
    "xd://mcp__{word}",
    ...TAGS.flatMap((tag) => [`<system-${tag}>`, `<system-${tag} {}`, `</system-${tag}>`]),
  ],
};
