import type { Vocabulary } from "../vocabulary.js";

export const grok: Vocabulary = {
  keys: `
    child_session_id context_window_tokens costUsdTicks eventId exit_code hideFromScrollback interjectionId
    isReplay model_id parent_session_id planContent prompt_id promptId promptIndex runningPromptId
    stop_reason subagent_id task_id task_snapshot tokens_used tool_call_id tool_name x.ai/tool`,
  words: `
    abandoned accepted approved ask_user_question chat_about_this exit_plan_mode interject model_changed
    queue/changed session/interjection session/prompt_complete session_notification skip_interview
    spawn_subagent subagent_finished subagent_progress subagent_spawned task task_backgrounded
    task_completed Text tool_call_delta_chunk turn_completed use_tool`,
  names: ["x.ai/{word}", "subagent-completed-{word}"],
  lines: ["subagent_id: {word}", "subagent_id: {word} {}", "Agent ID: {word}", "Agent ID: {word} {}"],
};
