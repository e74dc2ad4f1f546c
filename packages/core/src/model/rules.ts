// Only `explainRule` reads the sentences, so they stay out of a bundle that does not call it.
const EXPLANATIONS = {
  "first-seen": "This is the first event to name it, so it starts here with its defaults.",
  replace: "A value that is sent takes the old one's place whole; objects and lists are not merged.",
  "null-keeps": "Here a null means the same as leaving the field out, so the old value stays.",
  "null-clears": "Here a null resets the field to its default.",
  "meta-patch": "_meta changes one top-level key at a time, and a key sent as null is deleted.",
  "invalid-ignored": "The value has the wrong type for this field, so the old value stays.",
  "limit-exceeded": "A limit was passed, so the excess is not stored.",
  "chunk-appends": "A chunk adds to the end of what came before it.",
  "event-time": "The time is that of the event that started or ended it.",
  "version-inferred": "No handshake gave the version, and this message exists in only one version of ACP.",
  "connection-ended": "The connection closed or began again, so nothing that was in flight can finish.",
  "connection-began": "A handshake began, so what the last process said of itself no longer holds.",
  "request-sent": "The client sent a request, and waits for its answer.",
  "request-confirmed": "The agent answered the client's request with a success.",
  "request-failed": "The agent answered the client's request with an error.",
  "never-opened": "Only requests named this session, and they failed, so it does not exist.",
  "omitted-means-none": "In v2 a list that the answer to session/resume leaves out is empty.",
  "listed-anew": "A first page of session/list takes the place of what its filters had listed before.",
  "session-restored": "The host put a saved session into this state.",
  "session-closed": "The agent confirmed session/close, which also cancels the session's work.",
  "session-opened": "The agent confirmed a request that opens the session.",
  "session-removed": "The session was deleted or evicted, and all that belongs to it goes too.",
  "setting-mirrored": "The agent has this setting in two forms and reported one, so the other follows.",
  "setting-confirmed": "The agent accepted the request and reported no value, so the one asked for applies.",
  "report-outranks":
    "The agent reported this setting after the request, and that outranks what was asked for.",
  "child-announced": "The parent session reported this child.",
  inherited: "A child session works in its parent's directories unless it is given its own.",
  "status-reported": "The status to draw follows the one that the agent reported.",
  "outcome-described":
    "The call's output or _meta says how it really ended, which outranks its reported status.",
  "tool-named": "The tool's name is read from the agent's own fields.",
  "cancel-marks":
    "The work was unfinished at a cancel, so it counts as cancelled unless it later completes; agents report a cancel as a failure.",
  "no-outcome": "The work around it ended without a report of how it went, and no outcome is guessed.",
  "background-exempt": "The session lists the call as background work, which outlives a turn and a cancel.",
  "reused-id":
    "The id of something that had finished was announced again, so this is a new entity with its own key.",
  "orphan-waits": "In v1 an update cannot create a call, so it waits for the call's announcement.",
  "orphan-applied": "The call has been announced, so the update that waited for it now applies.",
  "empty-input-keeps": "An empty rawInput in a v1 permission request does not hide the input that is known.",
  "request-says-less":
    "The permission request says less of the call than is known, so that stays. The permission keeps its own copy.",
  "call-matched":
    "The request's toolCallId is unknown, and an open call has the same kind and input or file.",
  "user-rejected": "The user rejected the call, so it has failed whatever the agent reports.",
  "announced-late": "The tool_call came after other reports of its call, so it does not undo them.",
  "ended-unannounced": "The call ended without ever being announced, so its updates create it.",
  "diff-outlives": "Other content took the diff's place, and the change is still the call's.",
  "cancel-asked": "A request to stop it was sent, or was refused.",
  "terminal-killed": "The terminal was killed or released, which ends a command that still runs.",
  "request-outlived": "The turn ended without an answer, and no work that goes on can be waiting for one.",
  "terminal-named": "The call's content or _meta refers to this terminal.",
  "parent-call": "The agent's _meta names the call inside which this one runs.",
  "mcp-identity": "The MCP server and tool are read from the call's name, title, input or _meta.",
  "output-replaced": "A full copy of the terminal's output takes the place of what had been collected.",
  "plan-removed": "The agent withdrew the plan.",
  "title-from-call": "A v1 permission request has no title of its own, so it takes that of its call.",
  "request-answered": "The user answered the request, or the agent said that its outside step is complete.",
  "request-withdrawn": "The request was cancelled, or failed, before the user answered it.",
  "awaiting-user": "In v1 a running session needs action exactly while a permission or elicitation is open.",
  "prompt-shown": "In v1 the prompt itself is the user's message.",
  "prompt-waits": "In v2 a prompt is pending until the agent gives it a place in the conversation.",
  "prompt-bound":
    "The agent has placed the prompt in the conversation, so it is a message and no longer pending.",
  "prompt-failed": "The prompt was refused or lost, so it adds no message.",
  "prompt-queued": "The prompt was sent during a turn, so it waits for a turn of its own.",
  "prompt-overtakes":
    "The prompt was answered while an earlier turn ran. That turn goes on, and this one gets the rows that came since it was sent, unless it was refused.",
  "turn-cancelled": "The turn was cancelled, which stays true whatever stop reason the agent then gives.",
  "text-hidden": "The text is for the model or the client and not for the user, so it is in no message.",
  "plan-per-turn":
    "A later turn changed the plan, so that turn gets a row and the earlier row keeps its entries.",
  "echo-absorbed": "The agent is repeating a prompt that is already shown, so nothing is added.",
  "echo-replaces": "The agent's own copy of the prompt takes the place of the client's.",
  "turn-started": "The session began foreground work, which opens a turn.",
  "turn-ended": "The session's foreground work stopped, which closes the turn.",
  "state-reported": "The agent reported the session's activity, background work or stop reason.",
  "replay-started": "The client asked the agent to send the session's history again.",
  "replay-ended": "The agent has finished sending the session's history.",
  "replay-discards": "The replayed history takes the place of the old one, so that nothing shows twice.",
  "replay-restores": "The replay did not finish, so the history from before it is back.",
  "run-reported": "One of the task's runs was added or changed.",
  "follow-up": "A settled task stays settled, so more work for its child is a new task.",
  "task-queued": "None of the task's runs has started yet.",
  "task-working": "A run is executing or queued, so the task has no result yet.",
  "task-waiting": "The task's runs are over, but work that its child handed off is not.",
  "task-settled": "Nothing is left to run, so the task takes the outcome of the run that ended last.",
  "task-cancelled": "The task, or one above it, was cancelled before it settled.",
  "task-superseded": "Another task now stands for the same work, so this one goes.",
  "settled-stays": "The task has settled, and a later report does not change its outcome.",
  "trailing-text": "The child's last message went on after its run ended, and the result includes that text.",
  "premature-completion":
    "The report calls the task finished while it still has runs to do, so it is not believed.",
  "delivery-owed": "The task has settled, and its parent has yet to be given the result.",
  "delivery-reported": "The parent was woken with the result, read it by itself, or gave it up.",
  "delivery-ignored": "The task is not waiting for this delivery, so the report changes nothing.",
  "extension-wrote": "One of the extension's handlers changed its own data.",
};

/** Why a transition happened. `explainRule` in `@acp-fold/core/recording` says it in a sentence. */
export type Rule = keyof typeof EXPLANATIONS;

/** One sentence on why a transition with this rule happened. */
export function explainRule(rule: Rule): string {
  return EXPLANATIONS[rule];
}
