/** What a transition is about. A `row` is a place in a timeline, and a `prompt` a pending prompt. */
export type EntityType =
  | "connection"
  | "session"
  | "turn"
  | "row"
  | "message"
  | "prompt"
  | "toolCall"
  | "orphan"
  | "terminal"
  | "permission"
  | "elicitation"
  | "plan"
  | "compaction"
  | "notice"
  | "task";

/** Why a transition happened. `explainRule` in `@acp-fold/core/recording` says it in a sentence. */
export type Rule =
  | "first-seen"
  | "replace"
  | "null-keeps"
  | "null-clears"
  | "meta-patch"
  | "invalid-ignored"
  | "limit-exceeded"
  | "chunk-appends"
  | "event-time"
  | "version-inferred"
  | "connection-ended"
  | "session-closed"
  | "session-opened"
  | "session-removed"
  | "child-announced"
  | "inherited"
  | "status-reported"
  | "cancel-marks"
  | "no-outcome"
  | "background-exempt"
  | "reused-id"
  | "orphan-waits"
  | "orphan-applied"
  | "empty-input-keeps"
  | "terminal-named"
  | "parent-call"
  | "mcp-identity"
  | "output-replaced"
  | "plan-removed"
  | "title-from-call"
  | "request-answered"
  | "request-withdrawn"
  | "awaiting-user"
  | "prompt-shown"
  | "prompt-waits"
  | "prompt-bound"
  | "prompt-failed"
  | "echo-absorbed"
  | "echo-replaces"
  | "turn-started"
  | "turn-ended"
  | "state-reported"
  | "replay-started"
  | "replay-ended"
  | "replay-discards"
  | "replay-restores"
  | "run-reported"
  | "follow-up"
  | "task-queued"
  | "task-working"
  | "task-waiting"
  | "task-settled"
  | "task-cancelled"
  | "task-superseded"
  | "settled-stays"
  | "trailing-text"
  | "premature-completion"
  | "delivery-owed"
  | "delivery-reported"
  | "delivery-ignored";

/** Names one entity. `key` is its `key`, else its `id`; a turn's index; `type:key` for a row; `""` for the connection. */
export interface EntityRef {
  readonly entity: EntityType;
  /** `null` for the connection, and for an elicitation outside a session. */
  readonly sessionId: string | null;
  readonly key: string;
}

interface TransitionBase extends EntityRef {
  readonly seq: number;
  readonly rule: Rule;
}

/**
 * One change of one entity, recorded where the reducer made it.
 *
 * - `create` has the entity in `after`, and `remove` in `before`.
 * - `keep` is a value that was `sent` and not applied, so `after` equals `before`.
 * - `append` has a string or a list in `added`. In a message or a summary, adjacent plain text is joined.
 */
export type Transition = TransitionBase &
  (
    | {
        readonly op: "create" | "remove";
        readonly field?: undefined;
        readonly before: unknown;
        readonly after: unknown;
      }
    | {
        readonly op: "set" | "clear";
        readonly field: string;
        readonly before: unknown;
        readonly after: unknown;
      }
    | {
        readonly op: "keep";
        readonly field: string;
        readonly before: unknown;
        readonly after: unknown;
        readonly sent: unknown;
      }
    | { readonly op: "append"; readonly field: string; readonly added: string | readonly unknown[] }
  );
