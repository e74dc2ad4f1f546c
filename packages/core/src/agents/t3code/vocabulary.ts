import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

/** A wake's header, with or without a title and a thread, and with its result below or elsewhere. */
const WAKES = [" ({})", ""].flatMap((title) =>
  [" in child thread {word}", ""].flatMap((thread) =>
    [":", ". Use task_status {}"].map((end) => `Delegated task {word}${title}${thread} [{word}]${end}`),
  ),
);
const SHELL_CALL = /acp-mcp-call['"]?\s+(\w+)/;

export const vocabulary: Vocabulary = {
  keys: `
    _tag arguments childThreadId hasPendingChildRuns hasPendingQuestion isError latestTerminalStatus
    latestTerminalSummary pendingApproval remoteChild runId structuredContent task taskId threadId toolName
    workState activeRunId hasMore resultRun textTruncated thread`,
  words: `
    _acp-fold/delegation
    acp-mcp-call delegate_task interrupted queued starting t3-code t3_code t3_thread_send task_cancel task_status
    waiting_for_children assistant_message t3_thread_read t3_thread_wait`,
  names: ["{word}___{word}", "@{word}/{word}", "t3-code/{word}", "{word}_t3-code", "{word}: {{}"],
  jsonWith: "taskId threadId",
  lines: [
    ...WAKES,
    "Delegated task {word} reached a terminal state.",
    "Delegated task {word} reached a terminal state.{}",
    "Delegated tasks {list} reached terminal states.",
    "Delegated tasks {list} reached terminal states.{}",
    "<t3_code_instructions>",
    "<t3_code_instructions>{}",
    "</t3_code_instructions>",
    "<user_request>",
    "</user_request>",
    "<runtime_info>",
    "<runtime_info>{}>",
    "</runtime_info>",
  ],
  // An agent that hides MCP tools calls them from a shell.
  rewrite(text, hide) {
    const tool = SHELL_CALL.exec(text)?.[1];
    return tool && `acp-mcp-call ${hide(tool)} ${hide(text)}`;
  },
};
