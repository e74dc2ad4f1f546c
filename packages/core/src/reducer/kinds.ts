import type {
  Connection,
  Elicitation,
  Permission,
  Plan,
  Session,
  Terminal,
  Turn,
} from "../model/entities.js";
import { NONE } from "../model/json.js";
import type { Task } from "../model/tasks.js";
import type { EntityType } from "../model/transitions.js";
import type { Usage } from "../model/values.js";
import type { StoredCompaction, StoredMessage, StoredToolCall } from "../state/session-data.js";
import { showCompaction, showMessage, showToolCall } from "../state/views.js";
import { copyMessage, copyTerminal, copyToolCall } from "./copies.js";

/** One kind of entity, as the table of its fields. */
export interface Kind<E> {
  readonly type: EntityType;
  /** What each field is on a new entity, and what a `null` clears it to. */
  readonly blank: E;
  /** A faster `{ ...entity }`, for a kind that streams. */
  readonly copy?: (entity: E) => E;
  /** The list that may be stored in pages, and the way to read it whole. */
  readonly paged?: { readonly field: keyof E; readonly show: (entity: E) => E };
}

export const TOOL_CALL: Kind<StoredToolCall> = {
  type: "toolCall",
  blank: {
    key: "",
    id: "",
    name: null,
    title: null,
    kind: "other",
    status: "pending",
    reportedStatus: "pending",
    content: NONE,
    locations: NONE,
    rawInput: null,
    rawOutput: null,
    meta: null,
    capabilities: null,
    mcp: null,
    parentId: null,
    terminalIds: NONE,
    startedAt: null,
    endedAt: null,
  },
  copy: copyToolCall,
  paged: { field: "content", show: showToolCall },
};

export const MESSAGE: Kind<StoredMessage> = {
  type: "message",
  blank: {
    key: "",
    id: null,
    role: "agent",
    content: NONE,
    senderId: null,
    recipientId: null,
    senderMessageId: null,
    recipientMessageId: null,
    meta: null,
  },
  copy: copyMessage,
  paged: { field: "content", show: showMessage },
};

export const COMPACTION: Kind<StoredCompaction> = {
  type: "compaction",
  blank: { id: "", status: "in_progress", summary: NONE, error: null, meta: null },
  paged: { field: "summary", show: showCompaction },
};

export const TERMINAL: Kind<Terminal> = {
  type: "terminal",
  blank: {
    id: "",
    command: null,
    cwd: null,
    output: "",
    exitStatus: null,
    size: null,
    capabilities: null,
    meta: null,
    truncated: false,
    droppedChars: 0,
    epoch: 0,
  },
  copy: copyTerminal,
};

export const PLAN: Kind<Plan> = {
  type: "plan",
  blank: { id: "", type: "items", entries: NONE, content: null, path: null },
};

export const TURN: Kind<Turn> = {
  type: "turn",
  blank: { startedAt: null, endedAt: null, stopReason: null, error: null, usage: null },
};

export const SESSION: Kind<Session> = {
  type: "session",
  blank: {
    id: "",
    parentId: null,
    title: null,
    description: null,
    cwd: null,
    additionalDirectories: NONE,
    updatedAt: null,
    capabilities: null,
    meta: null,
    closed: false,
    replaying: false,
    stopReason: null,
    usage: null,
    commands: NONE,
    configOptions: NONE,
    modes: NONE,
    modeId: null,
    activity: "idle",
    background: null,
  },
};

/** Patched like an entity, and stored as one field of its session. */
export const USAGE: Kind<Usage> = { type: "session", blank: { used: 0, size: 0, cost: null, meta: null } };

export const CONNECTION: Kind<Connection> = {
  type: "connection",
  blank: { protocolVersion: null, agent: null, capabilities: null, authMethods: NONE },
};

export const PERMISSION: Kind<Permission> = {
  type: "permission",
  blank: {
    key: "",
    requestId: null,
    toolCallId: null,
    title: null,
    description: null,
    subject: null,
    options: NONE,
    optionId: null,
    meta: null,
    status: "pending",
  },
};

export const ELICITATION: Kind<Elicitation> = {
  type: "elicitation",
  blank: {
    key: "",
    requestId: null,
    sessionId: null,
    toolCallId: null,
    mode: null,
    message: null,
    requestedSchema: null,
    url: null,
    elicitationId: null,
    status: "pending",
  },
};

export const TASK: Kind<Task> = {
  type: "task",
  blank: {
    id: "",
    sessionId: "",
    childId: null,
    toolCallId: null,
    title: null,
    follows: null,
    source: "delegated",
    status: "queued",
    workState: "working",
    result: null,
    hasPendingRuns: false,
    runs: NONE,
    delivery: null,
    startedAt: null,
    endedAt: null,
  },
};
