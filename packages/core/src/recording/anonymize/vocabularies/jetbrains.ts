import type { Vocabulary } from "../vocabulary.js";

export const jetbrains: Vocabulary = {
  keys: "asyncTaskId subagentSessionId task taskType",
  words: `
    async_task_progress async_task_spawned async_task_state_update subagent_spawned subagent_state_update
    stopped turn`,
};
