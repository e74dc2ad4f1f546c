import { SEVERITIES, type Diagnostic, type DiagnosticCode } from "../model/diagnostics.js";
import type { EntityType, Rule, Transition } from "../model/transitions.js";
import * as trie from "../state/collections/trie.js";
import type { AcpState } from "../state/state.js";
import { copyState } from "./copies.js";

export type Writable<T> = { -readonly [Field in keyof T]: T[Field] };

/** One call of the reducer. It owns a shallow copy of the state, and replaces what it changes below that. */
export interface Transaction {
  readonly state: Writable<AcpState>;
  /** The first event of this call. Session data written since then is the transaction's own. */
  readonly firstSeq: number;
  seq: number;
  at: number | null;
  /** `null` when nobody asked for them. */
  readonly transitions: Transition[] | null;
  readonly diagnostics: Diagnostic[] | null;
}

export function begin(
  state: AcpState,
  transitions: Transition[] | null = null,
  diagnostics: Diagnostic[] | null = null,
): Transaction {
  const seq = state.events;
  return { state: copyState(state), firstSeq: seq, seq, at: null, transitions, diagnostics };
}

export function recordCreate(
  tx: Transaction,
  entity: EntityType,
  sessionId: string | null,
  key: string,
  after: unknown,
  rule: Rule,
): void {
  tx.transitions?.push({ seq: tx.seq, sessionId, entity, key, op: "create", rule, before: null, after });
}

export function recordRemove(
  tx: Transaction,
  entity: EntityType,
  sessionId: string | null,
  key: string,
  before: unknown,
  rule: Rule,
): void {
  tx.transitions?.push({ seq: tx.seq, sessionId, entity, key, op: "remove", rule, before, after: null });
}

/** With `once`, a code is given only the first time for that subject. */
export function diagnose(tx: Transaction, code: DiagnosticCode, message: string, once?: string): void {
  const { state } = tx;
  if (once !== undefined) {
    const subject = `${code} ${once}`;
    if (trie.get(state.reported, subject)) return;
    state.reported = trie.set(state.reported, subject, true);
  }
  const diagnostic = { code, severity: SEVERITIES[code], seq: tx.seq, message };
  tx.diagnostics?.push(diagnostic);
  const limit = state.settings.limits.diagnostics;
  const stored = state.diagnostics.concat(diagnostic);
  state.diagnostics = stored;
  if (stored.length <= limit) return;
  // The notice of the overflow stays, or a reader could take the list for the whole story.
  const overflow = `More than limits.diagnostics (${limit}) diagnostics were given, so the oldest are not stored.`;
  stored.splice(stored[0]?.message === overflow ? 1 : 0, 1);
  diagnose(tx, "limit-exceeded", overflow, "diagnostics");
}

/** The key for an item that this event adds to a list. One batch can add several, so it counts on from the last. */
export function nextKey(tx: Transaction, list: readonly { readonly key: string }[]): string {
  const [seq, count = 1] = list.at(-1)?.key.split("#").map(Number) ?? [];
  return seq === tx.seq ? `${seq}#${count + 1}` : String(tx.seq);
}

/** `base`, or `base#2` and so on. Counting on from the last key given keeps a much-reused id cheap. */
export function freshKey(base: string, isTaken: (key: string) => boolean, lastKey?: string | null): string {
  let count = lastKey?.startsWith(`${base}#`) ? Number(lastKey.slice(base.length + 1)) || 1 : 1;
  let key = base;
  while (isTaken(key)) key = `${base}#${++count}`;
  return key;
}
