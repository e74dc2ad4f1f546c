import type { Vocabulary } from "../vocabulary.js";

/** What several agents have beside the protocol. */
export const common: Vocabulary = {
  keys: `
    availableModels currentModelId modelId models multiSelect noticeId percent question questions
    run_in_background subagent_type todos`,
  words: "current_model_update killed session/set_model timed_out",
};
