import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

export const vocabulary: Vocabulary = {
  keys: `
    claudeCode isolation nonExecutionKind parentToolUseId promptQueueing subtype tool_use_id toolName
    toolResponse`,
  words: `
    _claude/sdkMessage Agent async_launched interrupted remote remote_launched stopped Task
    task_notification`,
  names: ["mcp__{word}__{word}: {{}", "mcp__{word}__{word}"],
  lines: [
    "Async agent launched successfully",
    "Async agent launched successfully{}",
    "[Request interrupted by user]",
    "[Request interrupted by user for tool use]",
  ],
};
