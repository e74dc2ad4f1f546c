import * as z from "zod/mini";
import { SEVERITIES, type DiagnosticCode } from "../../model/diagnostics.js";
import * as is from "../../model/schemas.js";
import { anything, count, flag, number, requestId, text } from "../../model/schemas.js";
import { settingsSchema } from "../settings.js";

const list = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniReadonly<z.ZodMiniArray<Item>> =>
  z.readonly(z.array(item));

const textOrNull = z.nullable(text);
const numberOrNull = z.nullable(number);
const objectOrNull = z.nullable(is.object);
const optionalText = z.optional(text);
const texts = list(text);
const blocks = list(is.contentBlock);
const namedList = list(is.named);
const times = { startedAt: numberOrNull, endedAt: numberOrNull };
const activity = z.enum(["idle", "running", "requires_action", "unknown"]);
const runStatus = z.enum(["queued", "running", "completed", "failed", "cancelled", "interrupted", "unknown"]);

const transcriptLists = {
  turns: list(z.object({ ...times, stopReason: textOrNull, error: objectOrNull, usage: objectOrNull })),
  timeline: list(
    z.object({
      type: z.enum(["message", "toolCall", "plan", "task", "compaction"]),
      key: text,
      seq: count,
      at: numberOrNull,
      turn: numberOrNull,
    }),
  ),
  messages: list(
    z.object({
      key: text,
      id: textOrNull,
      role: z.enum(["user", "agent", "thought", "session"]),
      content: blocks,
      senderId: textOrNull,
      recipientId: textOrNull,
      senderMessageId: textOrNull,
      recipientMessageId: textOrNull,
      meta: objectOrNull,
    }),
  ),
  toolCalls: list(
    z.object({
      key: text,
      id: text,
      name: textOrNull,
      title: textOrNull,
      kind: text,
      status: text,
      reportedStatus: text,
      content: list(is.toolCallContent),
      locations: list(is.location),
      rawInput: anything,
      rawOutput: anything,
      meta: objectOrNull,
      capabilities: objectOrNull,
      mcp: z.nullable(z.object({ server: text, tool: text })),
      parentId: textOrNull,
      terminalIds: texts,
      ...times,
    }),
  ),
  terminals: list(
    z.object({
      id: text,
      command: textOrNull,
      cwd: textOrNull,
      output: text,
      exitStatus: z.nullable(z.object({ exitCode: numberOrNull, signal: textOrNull })),
      size: z.nullable(is.terminalSize),
      capabilities: objectOrNull,
      meta: objectOrNull,
      truncated: flag,
      droppedChars: count,
      epoch: count,
    }),
  ),
  plans: list(
    z.object({ id: text, type: text, entries: list(is.planEntry), content: textOrNull, path: textOrNull }),
  ),
  compactions: list(
    z.object({ id: text, status: text, summary: blocks, error: textOrNull, meta: objectOrNull }),
  ),
  orphans: list(z.object({ key: text, toolCallId: text, seq: count, update: is.object })),
};

const session = z.object({
  id: text,
  parentId: textOrNull,
  title: textOrNull,
  description: textOrNull,
  cwd: textOrNull,
  additionalDirectories: texts,
  updatedAt: textOrNull,
  capabilities: objectOrNull,
  meta: objectOrNull,
  closed: flag,
  replaying: flag,
  stopReason: textOrNull,
  usage: z.nullable(z.object({ used: number, size: number, cost: z.nullable(is.cost), meta: objectOrNull })),
  commands: namedList,
  configOptions: namedList,
  modes: namedList,
  modeId: textOrNull,
  activity,
  background: z.nullable(list(is.backgroundWork)),
  ...transcriptLists,
  permissions: list(
    z.object({
      key: text,
      requestId,
      toolCallId: textOrNull,
      title: textOrNull,
      description: textOrNull,
      subject: objectOrNull,
      options: list(is.permissionOption),
      optionId: textOrNull,
      meta: objectOrNull,
      status: z.enum(["pending", "selected", "cancelled"]),
    }),
  ),
  pendingPrompts: list(z.object({ key: text, requestId, content: blocks })),
  notices: list(
    z.object({
      key: text,
      severity: text,
      title: text,
      description: textOrNull,
      meta: objectOrNull,
      at: numberOrNull,
    }),
  ),
});

const elicitation = z.object({
  key: text,
  requestId,
  sessionId: textOrNull,
  toolCallId: textOrNull,
  mode: textOrNull,
  message: textOrNull,
  requestedSchema: objectOrNull,
  url: textOrNull,
  elicitationId: textOrNull,
  status: z.enum(["pending", "accepted", "completed", "declined", "cancelled"]),
});

const task = z.object({
  id: text,
  sessionId: text,
  childId: textOrNull,
  toolCallId: textOrNull,
  title: textOrNull,
  follows: textOrNull,
  source: z.enum(["subagent", "delegated", "background"]),
  status: runStatus,
  workState: z.enum(["working", "waiting_for_children", "result_available"]),
  result: textOrNull,
  hasPendingRuns: flag,
  runs: list(
    z.object({
      id: text,
      status: runStatus,
      held: flag,
      result: textOrNull,
      ...times,
      startSeq: numberOrNull,
      endSeq: numberOrNull,
    }),
  ),
  delivery: z.nullable(z.enum(["pending", "delivered", "acknowledged", "disposed"])),
  ...times,
});

const diagnostic = z.object({
  code: z.custom<DiagnosticCode>((code) => typeof code === "string" && Object.hasOwn(SEVERITIES, code)),
  severity: z.enum(["error", "warning", "info"]),
  seq: count,
  message: text,
});

const taskNotes = z.object({
  rank: count,
  origin: z.enum(["host", "tools", "session", "work"]),
  verdict: z.nullable(z.enum(["cancelled", "unknown"])),
  parentTask: textOrNull,
  inCycle: flag,
  reportedWaiting: flag,
  detached: flag,
  wakeMessage: textOrNull,
});

const transcriptNotes = {
  memos: list(z.tuple([text, text, text])),
  cursor: z.object({
    turnOpen: flag,
    openMessage: textOrNull,
    hasSubagents: flag,
    ownTask: textOrNull,
    reply: textOrNull,
    trailing: flag,
  }),
};

const transcript = z.object({ ...transcriptLists, ...transcriptNotes });

const sessionNotes = z.object({
  ...transcriptNotes,
  notes: z.object({
    openPrompts: list(z.object({ requestId, messageKey: text })),
    absorbsEcho: flag,
    hasReportedState: flag,
    mcpServers: texts,
    taskTitle: textOrNull,
    inheritsCwd: flag,
    inheritsDirectories: flag,
    replayRoot: textOrNull,
    replay: z.nullable(
      z.object({ requestIds: list(requestId), phase: z.enum(["waiting", "rebuilding", "ignoring"]) }),
    ),
  }),
  backup: z.nullable(
    z.object({
      transcript,
      tasks: list(z.object({ task, notes: taskNotes })),
      activity,
      stopReason: textOrNull,
    }),
  ),
});

const openRequest = z.object({
  method: text,
  sessionId: optionalText,
  cwd: optionalText,
  additionalDirectories: z.optional(texts),
  mcpServers: z.optional(texts),
  prompt: z.optional(blocks),
  modeId: optionalText,
  terminalId: optionalText,
  command: optionalText,
});

/** Format 1. `internal.sessions` and `internal.tasks` run parallel to the public lists. */
export const snapshotSchema = z.object({
  format: z.literal(1),
  events: count,
  protocolVersion: z.nullable(is.protocolVersion),
  agent: z.nullable(z.object({ name: text, version: textOrNull })),
  capabilities: objectOrNull,
  authMethods: namedList,
  sessions: list(session),
  elicitations: list(elicitation),
  tasks: list(task),
  diagnostics: list(diagnostic),
  internal: z.object({
    settings: settingsSchema,
    requests: list(z.tuple([text, openRequest])),
    reported: texts,
    sessions: list(sessionNotes),
    tasks: list(taskNotes),
    newestTasks: list(z.tuple([text, text])),
    runs: list(z.tuple([text, text, textOrNull])),
    tasksCreated: count,
  }),
});

export type FullSnapshot = z.output<typeof snapshotSchema>;
export type StoredTranscript = z.output<typeof transcript>;
