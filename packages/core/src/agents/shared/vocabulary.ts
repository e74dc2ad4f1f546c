import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

/** What several agents have beside the protocol. */
export const vocabulary: Vocabulary = {
  keys: `
    authStatus availableModels currentModelId modelId models multiSelect noticeId percent question questions
    run_in_background subagent_type todos`,
  words: `
    _auth/status_update _session/steering current_model_update injected killed none promptRequired
    session/set_model startedNewTurn timed_out`,
};
