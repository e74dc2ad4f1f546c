import type { Vocabulary } from "../vocabulary.js";

/** Every key, method and constant of ACP's schemas, stable and unstable. A test holds it to them. */
export const protocol: Vocabulary = {
  keys: `
    _meta accounts acp action active additionalDirectories agentCapabilities agentInfo amount anchor
    annotations anyOf apiType archive archived args audience audio auth authMethods availableCommands
    availableModes background baseUrl blob boolean cachedReadTokens cachedWriteTokens cancel capabilities
    category changes clientCapabilities clientInfo close code cols command commands compaction compactionId
    configId configOptions const content cost currency current currentModeId currentValue cursor cursorId
    cursors cwd data default delete description elicitation elicitationId email embeddedContext entries enum
    env error exitCode exitStatus fileType fork form format fs group groupId headers hint http icons id
    idempotencyKey image info inline input inputTokens items jsonrpc kind label lastModified limit line list
    loadSession locations logout maxItems maxLength maximum mcp mcpCapabilities mcpServers message messageId
    method methodId mimeType minItems minLength minimum mode modeId modes name newText nextCursor notices
    oldPath oldText oneOf operation optionId options organization outcome output outputByteLimit
    outputTokens override params patch path pattern plan planId position priority prompt promptCapabilities
    promptSuggestions properties protocolVersion providerId providers rawInput rawOutput readTextFile
    recipientMessageId recipientSessionId replayFrom requestId requested requestedSchema required resource
    result resume rows senderMessageId senderSessionId serverId session sessionCapabilities sessionId
    sessionUpdate sessions severity signal size sizes skill src sse state status stdio stopReason subagents
    subject suggestions summary supported systemPrompt terminal terminalId text theme thoughtTokens title
    toolCall toolCallId totalTokens truncated type update updatedAt uri url usage used value version
    writeTextFile

    meterId meters poolId pools quota remaining resetsAt unit usedPercent window`,
  words: `
    $/cancel_request auth/login auth/logout auth/status auth/status_update authenticate elicitation/complete
    elicitation/create fs/read_text_file fs/write_text_file initialize logout mcp/message providers/disable
    providers/list providers/set proxy/initialize proxy/successor session/archive session/cancel
    session/close session/delete session/fork session/list session/load session/new session/options
    session/prompt session/request_permission session/resume session/set_config_option session/set_mode
    session/set_title session/status session/unarchive session/update terminal/cancel terminal/create
    terminal/kill terminal/output terminal/release terminal/wait_for_exit tool_call/cancel

    $/cancel_request 2.0 accept acp add after agent agent_message agent_message_chunk agent_thought
    agent_thought_chunk allow_always allow_once anthropic append array assistant audio auth/login
    auth/logout auth/status auth/status_update authenticated available_commands_update azure bedrock before
    binary boolean cancel cancelled command compaction compaction_summary_chunk compaction_update completed
    config_option_update content copy current_mode_update cursor_update dark date date-time decline delete
    diff directory edit elicitation/complete elicitation/create email end_turn error exclude execute failed
    fetch form git_patch high http id idle image in_progress include info initialize integer items light low
    markdown max_tokens max_turn_requests mcp/message medium mode model model_config modify move
    not_required notice number object only open openai other override paused pending plan plan_removed
    plan_update prompt_suggestions_update providers/disable providers/list providers/set proxy/initialize
    proxy/successor read refusal reject_always reject_once replay_complete requires_action resource
    resource_link running saved search select selected session session/archive session/cancel session/close
    session/delete session/fork session/list session/new session/options session/prompt
    session/request_permission session/resume session/set_config_option session/set_title session/status
    session/unarchive session/update session_info_update session_message session_message_chunk skill speed
    sse start state_update stdio string subagent subagent_update switch_mode symlink terminal
    terminal/cancel terminal_output_chunk terminal_update text think thought_level tool_call
    tool_call/cancel tool_call_content_chunk tool_call_update unauthenticated unknown uri url usage_update
    user user_message user_message_chunk vertex warning

    available exceeded exhausted ok quota/status quota/status_update unavailable`,
  numbers: `
    $.id $.error.code update.error.code params.requestId protocolVersion exitCode size.cols size.rows
    params.line params.limit locations.line outputByteLimit annotations.priority content.size prompt.size
    update.used update.size cost.amount usedPercent meters.used meters.limit meters.remaining
    totalTokens inputTokens outputTokens thoughtTokens cachedReadTokens cachedWriteTokens
    *.minLength *.maxLength *.minimum *.maximum *.minItems *.maxItems`,
  // The underscore marks a method or an update kind as an extension's.
  names: ["_{}"],
};
