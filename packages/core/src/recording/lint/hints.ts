import type { DiagnosticCode } from "../../model/diagnostics.js";

/** What only the linter reports. All but `unread-outcome` are warnings. */
export type LintCode =
  | "late-announcement"
  | "wrong-outcome"
  | "wrong-call-id"
  | "wrong-stop-reason"
  | "early-response"
  | "unfinished-call"
  | "unread-outcome"
  | "status-regressed"
  | "wrong-version"
  | "unannounced-child"
  | "missing-replay-complete";

export const HINTS: Readonly<Record<DiagnosticCode | LintCode, string>> = {
  "invalid-event": "Check the message against ACP's JSON Schema, and write nothing but JSON-RPC to stdout.",
  "internal-error": "Report this to acp-fold, with the log. The agent is not at fault.",
  "restore-refused":
    "Give session.restored what snapshotSession gave, before anything else names the session.",
  "extension-failed": "Mend the extension's handler, or check the message against its schema.",
  "extension-missing": "Restore the snapshot with the extensions and agents that it was made with.",
  "untitled-tool-call": "Give a call its title in the first report of it.",
  "invalid-field": "Send the type that ACP's JSON Schema gives the field, or leave the field out.",
  "orphan-update":
    "In v1, announce a call with tool_call before updating it. For a v2 log, pass --protocol 2.",
  "reused-id": "Give each call of a session an id of its own.",
  "version-assumed": "Record the initialize exchange too, or pass --protocol 1 or --protocol 2.",
  "version-corrected": "Answer initialize with the newest version that the agent really speaks.",
  "limit-exceeded": "Send less, or raise the limit in the client's options.",
  "premature-completion": "Report a task as finished only when it has no run executing or queued.",
  "invalid-task-report": "Check the ids and the status in the report.",
  "unknown-task": "Announce a task before reporting on it.",
  "child-cycle": "A session cannot be its own descendant. Check the ids of parent and child.",
  "unknown-update": "Start the name of a custom update kind with an underscore.",
  "unmatched-response":
    "Expected in a log of one side alone. Otherwise, answer each request once, with its own id.",
  "unfinished-call":
    "End every call as completed or failed. In v2, list one that outlives its turn as background.",
  "unread-outcome": "Mend the log, or record it again, to see whether the agent finished the call.",
  "late-announcement": "Send tool_call before any update of the call, and before asking permission for it.",
  "wrong-outcome": "Report a call that was rejected, killed or unsuccessful as failed.",
  "wrong-call-id": "In a permission request, give the toolCallId of the call that it is about.",
  "wrong-stop-reason": "After session/cancel, answer the prompt with the stop reason cancelled.",
  "early-response":
    "Answer a prompt when its own turn has ended. Queue or refuse one that comes during a turn.",
  "status-regressed": "Leave status out of an update that does not advance it.",
  "wrong-version": "Send only the update kinds of the version that initialize agreed on.",
  "unannounced-child": "Send subagent_update in the parent session before the child's first update.",
  "missing-replay-complete": "Send replay_complete after the last replayed update, before the response.",
};
