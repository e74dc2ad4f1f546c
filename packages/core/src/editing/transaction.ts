import type { Effect } from "../extensions/context.js";
import { SEVERITIES, type Diagnostic, type DiagnosticCode } from "../model/diagnostics.js";
import { NONE } from "../model/json.js";
import type { Transition } from "../model/transitions.js";
import * as table from "../state/collections/table.js";
import { REPORTED } from "../state/ledgers.js";
import { drop, has, put, tableOf } from "../state/lists.js";
import type { SessionData } from "../state/session-data.js";
import { copyState, type AcpState } from "../state/state.js";

export type Writable<T> = { -readonly [Field in keyof T]: T[Field] };

/** Session data that the transaction owns, and may assign to. */
export type OpenSession = Writable<SessionData>;

/** What an extension asks for is folded like a message, from the top. It is the one call that goes up the layers. */
export interface Wiring {
  readonly perform: (tx: Transaction, effect: Effect) => void;
  /** Throws if `perform` would find one of these unusable, and changes nothing. */
  readonly rehearse: (tx: Transaction, effects: readonly Effect[]) => void;
}

/** One call of the reducer. It owns a shallow copy of the state, and replaces what it changes below that. */
export interface Transaction {
  readonly state: Writable<AcpState>;
  readonly wiring: Wiring;
  /** The first event of this call. Session data written since then is the transaction's own. */
  readonly firstSeq: number;
  seq: number;
  at: number | null;
  /** The extensions' handlers whose effects are being folded. */
  running: readonly object[];
  /** `null` when nobody asked for them. */
  readonly transitions: Transition[] | null;
  readonly diagnostics: Diagnostic[] | null;
}

export function begin(
  state: AcpState,
  wiring: Wiring,
  transitions: Transition[] | null = null,
  diagnostics: Diagnostic[] | null = null,
): Transaction {
  const seq = state.events;
  return {
    state: copyState(state),
    wiring,
    firstSeq: seq,
    seq,
    at: null,
    running: NONE,
    transitions,
    diagnostics,
  };
}

/** Until the version is known, v1's rules apply. */
export function isV2(tx: Transaction): boolean {
  return tx.state.connection.protocolVersion === 2;
}

/** Says, the first time, that not knowing the version has decided something. */
export function assumeV1(tx: Transaction, what: string): void {
  if (tx.state.connection.protocolVersion !== null) return;
  const message = `The protocol version is not known, so ${what}, as in ACP v1. Pass the option protocolVersion, or fold the handshake too.`;
  diagnose(tx, "version-assumed", message, "");
}

/** With `once`, a code is given only the first time for that subject. */
export function diagnose(tx: Transaction, code: DiagnosticCode, message: string, once?: string): void {
  const { state } = tx;
  if (once !== undefined && !isNews(tx, `${code} ${once}`)) return;
  const diagnostic = { code, severity: SEVERITIES[code], seq: tx.seq, message };
  tx.diagnostics?.push(diagnostic);
  const limit = state.settings.limits.diagnostics;
  const stored = state.diagnostics.concat(diagnostic);
  state.diagnostics = stored;
  if (stored.length <= limit) return;
  // The notice of the overflow stays, or a reader could take the list for the whole story.
  const overflow = `More than limits.diagnostics (${limit}) diagnostics were given, so the oldest are not stored.`;
  stored.splice(stored[0]?.message === overflow ? 1 : 0, 1);
  if (!stored.some((other) => other.message === overflow)) diagnose(tx, "limit-exceeded", overflow);
}

/** No more subjects are remembered than diagnostics are stored. */
function isNews({ state }: Transaction, subject: string): boolean {
  if (has(state, REPORTED, subject)) return false;
  put(state, REPORTED, subject, subject);
  const subjects = tableOf(state, REPORTED);
  if (subjects.count > state.settings.limits.diagnostics) drop(state, REPORTED, table.first(subjects) ?? "");
  return true;
}
