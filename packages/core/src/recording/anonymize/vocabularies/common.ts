import type { Vocabulary } from "../vocabulary.js";

/** What several agents have beside the protocol. */
export const common: Vocabulary = {
  keys: `
    availableModels currentModelId modelId models multiSelect noticeId percent question questions
    run_in_background subagent_type todos`,
  words: `
    _session/steer _session/steering current_model_update injected killed promptRequired session/set_model
    startedNewTurn timed_out`,
};
