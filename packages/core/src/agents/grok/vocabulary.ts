import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

const METHODS = `
  ask_user_question exit_plan_mode interject queue/changed session/interjection session/prompt_complete
  session/update session_notification task_backgrounded task_completed`;

export const vocabulary: Vocabulary = {
  keys: `
    child_session_id context_window_tokens costUsdTicks eventId exit_code hideFromScrollback interjectionId
    model_id multiSelect parent_session_id planContent prompt_id promptId promptIndex question
    questions runningPromptId stop_reason subagent_id task_id task_snapshot tokens_used tool_call_id tool_name
    x.ai/tool`,
  words: `
    ${METHODS.replace(/\S+/g, "_x.ai/$& x.ai/$&")}
    Text abandoned accepted approved chat_about_this interaction_resolved model_changed skip_interview spawn_subagent
    subagent_finished subagent_progress subagent_spawned task task_backgrounded task_completed
    tool_call_delta_chunk turn_completed use_tool`,
  names: ["subagent-completed-{}"],
  lines: ["subagent_id: {}", "Agent ID: {} ({})"],
};
