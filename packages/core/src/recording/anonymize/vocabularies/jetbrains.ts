import type { Vocabulary } from "../vocabulary.js";

export const jetbrains: Vocabulary = {
  keys: `
    air asyncTaskId authStatus contentDelta jetbrains loadReplayEnd revision sessionFailure subagentSessionId
    task taskType`,
  words: `
    _auth/status_update async_task_progress async_task_spawned async_task_state_update subagent_spawned
    subagent_state_update none stopped turn`,
};
