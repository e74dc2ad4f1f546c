import type { EntityType } from "../entities/kinds.js";
import type { Rule } from "./rules.js";

export type { EntityType, Rule };

/** Names one entity. `key` is its `key`, else its `id`; a turn's index; `type:key` for a row; an extension's name; `""` for the connection. */
export interface EntityRef {
  readonly entity: EntityType;
  /** `null` for the connection, and for an elicitation or an extension's data outside a session. */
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
