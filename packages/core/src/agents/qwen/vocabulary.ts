import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

export const vocabulary: Vocabulary = {
  keys: `
    answers backgroundTask backgroundTurn contextLimit durationMs header parentToolCallId provenance
    qwenDiscreteMessage qwenInteractionKind qwenQuestions qwenTranscript reason segmentId source
    subagentType taskId toolName toolUseId`,
  words: `
    _qwencode/end_turn _qwencode/start_turn background background_notification
    background_notification_response shell_result task_execution user_question`,
  lines: ["task_id: {word}", "task_id: {word} {}"],
};
