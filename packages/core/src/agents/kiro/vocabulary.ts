import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

export const vocabulary: Vocabulary = {
  numbers: "meteringUsage.value promptTurnSummaries.usage",
  keys: `
    agentName agentSubtaskId capturedOutput completed contextUsage contextUsagePercentage conversationSummary summarization displayError kiro
    mcpServerName messageCount meteringUsage model nodeId nodePath ok parentSessionId pipeline promptTurnSummaries question
    recommended subOptions subOptionsLabel
    replayId selectedOption serverName sessionName stages subagents success task task_description
    taskResult tasks toolId toolName unit usagePercentage workflowId`,
  words: `
    _kiro.dev/agent/switched _kiro.dev/commands/available _kiro.dev/commands/execute
    _kiro.dev/error/rate_limit _kiro.dev/mcp/server_init_failure _kiro.dev/metadata _kiro.dev/session/update
    _kiro.dev/session/inbox_notification
    _kiro.dev/subagent/list_update _kiro/tools/content_chunk _kiro/userInput _kiro/workflow/node_complete
    _kiro/workflow/node_start _kiro/workflow/run_complete _message/send _session/spawn
    _kiro.dev/compaction/status _kiro/session/compact _session/steer _session/steer/clear

    Summarizing aborted agent-subtask answered context_usage credit display_error interaction_resolved
    retry_warning steering_cleared steering_consumed steering_injected steering_queued
    started stream_stall_notice summarization_completed summarization_failed summarization_started
    summary tool_call_chunk
    turn_completion turn_end turn_start user_input working`,
  names: ["Spawning agent crew", "Task List", "steer-{}"],
};
