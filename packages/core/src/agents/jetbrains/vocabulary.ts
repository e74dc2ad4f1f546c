import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

export const vocabulary: Vocabulary = {
  keys: `
    air asyncTaskId contentDelta jetbrains loadReplayEnd revision sessionFailure subagentSessionId
    task taskType`,
  words: `
    async_task_progress async_task_spawned async_task_state_update subagent_spawned
    subagent_state_update stopped turn`,
};
