import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

export const vocabulary: Vocabulary = {
  keys: `
    codebuddy.ai/agentPhase codebuddy.ai/decision codebuddy.ai/isSubagent codebuddy.ai/memberEvent
    codebuddy.ai/memberName codebuddy.ai/messageId codebuddy.ai/parentToolCallId
    codebuddy.ai/permissionResolved codebuddy.ai/rawResponse codebuddy.ai/requestId codebuddy.ai/teamUpdate
    codebuddy.ai/toolCallId codebuddy.ai/toolName lastFailure members phase task`,
  words: "Agent allow allowAll model_requesting Read session_end tool_executing",
  lines: [
    "Interrupted by user",
    "Task was interrupted by user. The task has been stopped.",
    'Task "{}" was interrupted by user. The task has been stopped.',
    "Spawned successfully.",
    "agent_id: {word}",
    "name: {word}",
    "[Agent ID: {word}]",
    '<teammate-message teammate_id="system"{}',
    '<teammate-message teammate_id="{}',
    "</teammate-message>",
    "<task-notification>",
    "</task-notification>",
    "[Framework Auto-Notification]",
    'Teammate "{word}" completed successfully.',
    'Teammate "{word}" failed.',
    'Teammate "{word}" was cancelled.',
    'Teammate "{word}" was stopped.',
  ],
};
