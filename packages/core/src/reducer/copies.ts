import type { Terminal } from "../model/entities.js";
import type { SessionData, StoredMessage, StoredToolCall } from "../state/session-data.js";
import type { AcpState } from "../state/state.js";

/*
 * Shallow copies of the records that nearly every event replaces. They are written out because V8 in
 * Node 20 leaves its fast path when it spreads a spread, which made copying a third of the reducer's time.
 */

export function copyState(state: AcpState): AcpState {
  return {
    events: state.events,
    settings: state.settings,
    wire: state.wire,
    connection: state.connection,
    sessions: state.sessions,
    data: state.data,
    elicitations: state.elicitations,
    pending: state.pending,
    index: state.index,
    board: state.board,
    diagnostics: state.diagnostics,
    reported: state.reported,
  };
}

export function copySessionData(data: SessionData): SessionData {
  return {
    turns: data.turns,
    timeline: data.timeline,
    messages: data.messages,
    toolCalls: data.toolCalls,
    terminals: data.terminals,
    plans: data.plans,
    compactions: data.compactions,
    orphans: data.orphans,
    unfinished: data.unfinished,
    removableRows: data.removableRows,
    memos: data.memos,
    cursor: data.cursor,
    id: data.id,
    writtenAt: data.writtenAt,
    permissions: data.permissions,
    pendingPrompts: data.pendingPrompts,
    notices: data.notices,
    notes: data.notes,
    backup: data.backup,
  };
}

export function copyMessage(message: StoredMessage): StoredMessage {
  return {
    key: message.key,
    id: message.id,
    role: message.role,
    content: message.content,
    senderId: message.senderId,
    recipientId: message.recipientId,
    senderMessageId: message.senderMessageId,
    recipientMessageId: message.recipientMessageId,
    meta: message.meta,
  };
}

export function copyToolCall(call: StoredToolCall): StoredToolCall {
  return {
    key: call.key,
    id: call.id,
    name: call.name,
    title: call.title,
    kind: call.kind,
    status: call.status,
    reportedStatus: call.reportedStatus,
    content: call.content,
    locations: call.locations,
    rawInput: call.rawInput,
    rawOutput: call.rawOutput,
    meta: call.meta,
    capabilities: call.capabilities,
    mcp: call.mcp,
    parentId: call.parentId,
    terminalIds: call.terminalIds,
    startedAt: call.startedAt,
    endedAt: call.endedAt,
  };
}

export function copyTerminal(terminal: Terminal): Terminal {
  return {
    id: terminal.id,
    command: terminal.command,
    cwd: terminal.cwd,
    output: terminal.output,
    exitStatus: terminal.exitStatus,
    size: terminal.size,
    capabilities: terminal.capabilities,
    meta: terminal.meta,
    truncated: terminal.truncated,
    droppedChars: terminal.droppedChars,
    epoch: terminal.epoch,
  };
}
