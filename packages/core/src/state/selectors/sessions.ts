import type { Diagnostic } from "../../model/diagnostics.js";
import type {
  Compaction,
  Connection,
  Message,
  Notice,
  PendingPrompt,
  Permission,
  Plan,
  Session,
  Terminal,
  TimelineRow,
  ToolCall,
  Turn,
} from "../../model/entities.js";
import type { TranscriptLists } from "../../model/snapshot.js";
import * as table from "../collections/table.js";
import * as trie from "../collections/trie.js";
import * as vector from "../collections/vector.js";
import { EMPTY_SESSION_DATA, findToolCall, type SessionData, type Transcript } from "../session-data.js";
import type { AcpState } from "../state.js";
import { memoise, orNone, showCompaction, showMessage, showToolCall } from "../views.js";

export function dataOf(state: AcpState, sessionId: string): SessionData {
  return trie.get(state.data, sessionId) ?? EMPTY_SESSION_DATA;
}

export function lister<T>(): (items: table.Table<T>) => readonly T[] {
  return memoise((items: table.Table<T>) => orNone(table.values(items)));
}

function viewLister<Stored, Shown>(
  show: (item: Stored) => Shown,
): (items: table.Table<Stored>) => readonly Shown[] {
  return memoise((items: table.Table<Stored>) => orNone(table.values(items).map(show)));
}

const sessionsOf = lister<Session>();
const terminalsOf = lister<Terminal>();
const plansOf = lister<Plan>();
const permissionsOf = lister<Permission>();
const messagesOf = viewLister(showMessage);
const toolCallsOf = viewLister(showToolCall);
const compactionsOf = viewLister(showCompaction);
const turnsOf = memoise((turns: Transcript["turns"]) => orNone(vector.toArray(turns)));
const rowsOf = memoise((rows: Transcript["timeline"]) => orNone(table.present(rows)));

export function listsOf(transcript: Transcript): TranscriptLists {
  return {
    turns: turnsOf(transcript.turns),
    timeline: rowsOf(transcript.timeline),
    messages: messagesOf(transcript.messages),
    toolCalls: toolCallsOf(transcript.toolCalls),
    terminals: terminalsOf(transcript.terminals),
    plans: plansOf(transcript.plans),
    compactions: compactionsOf(transcript.compactions),
    orphans: transcript.orphans,
  };
}

/** How many events have been folded, which is also the next event's `seq`. */
export function eventCount(state: AcpState): number {
  return state.events;
}

/** The protocol version, and what the agent said of itself in the handshake. */
export function getConnection(state: AcpState): Connection {
  return state.connection;
}

/** The stored diagnostics, oldest first. */
export function listDiagnostics(state: AcpState): readonly Diagnostic[] {
  return state.diagnostics;
}

/** A session's own fields, without its lists. */
export function getSession(state: AcpState, id: string): Session | undefined {
  return table.get(state.sessions, id);
}

/** The newest tool call with this id. */
export function getToolCall(state: AcpState, sessionId: string, id: string): ToolCall | undefined {
  const call = findToolCall(dataOf(state, sessionId), id);
  return call && showToolCall(call);
}

/** A terminal, such as one in a call's `terminalIds`. */
export function getTerminal(state: AcpState, sessionId: string, id: string): Terminal | undefined {
  return table.get(dataOf(state, sessionId).terminals, id);
}

/** Every session, children included. */
export function listSessions(state: AcpState): readonly Session[] {
  return sessionsOf(state.sessions);
}

/** The rows to draw for a session. It changes when a row comes or goes, and not when an item does. */
export function listTimeline(state: AcpState, sessionId: string): readonly TimelineRow[] {
  return rowsOf(dataOf(state, sessionId).timeline);
}

/** A session's tool calls. */
export function listToolCalls(state: AcpState, sessionId: string): readonly ToolCall[] {
  return toolCallsOf(dataOf(state, sessionId).toolCalls);
}

/** A session's messages and thoughts. */
export function listMessages(state: AcpState, sessionId: string): readonly Message[] {
  return messagesOf(dataOf(state, sessionId).messages);
}

/** A session's turns. */
export function listTurns(state: AcpState, sessionId: string): readonly Turn[] {
  return turnsOf(dataOf(state, sessionId).turns);
}

/** A session's terminals. */
export function listTerminals(state: AcpState, sessionId: string): readonly Terminal[] {
  return terminalsOf(dataOf(state, sessionId).terminals);
}

/** A session's plans. */
export function listPlans(state: AcpState, sessionId: string): readonly Plan[] {
  return plansOf(dataOf(state, sessionId).plans);
}

/** A session's compactions. */
export function listCompactions(state: AcpState, sessionId: string): readonly Compaction[] {
  return compactionsOf(dataOf(state, sessionId).compactions);
}

/** A session's permission requests, answered ones included. */
export function listPermissions(state: AcpState, sessionId: string): readonly Permission[] {
  return permissionsOf(dataOf(state, sessionId).permissions);
}

/** A session's notices. */
export function listNotices(state: AcpState, sessionId: string): readonly Notice[] {
  return dataOf(state, sessionId).notices;
}

/** The v2 prompts that the agent has not yet placed in the conversation. */
export function listPendingPrompts(state: AcpState, sessionId: string): readonly PendingPrompt[] {
  return dataOf(state, sessionId).pendingPrompts;
}
