import * as z from "zod/mini";
import { Unusable } from "../editing/report.js";
import type { Transaction } from "../editing/transaction.js";
import { closeConnection } from "../flows/endings.js";
import { removeSession } from "../flows/sessions/removal.js";
import { foldTaskMessage } from "../flows/task-reports.js";
import { sentExitStatus } from "../flows/terminals/decode.js";
import { feedTerminal } from "../flows/terminals/handlers.js";
import { noteMissingExtensions } from "../extensions/missing.js";
import { quote } from "../model/diagnostics.js";
import type { HostMessage } from "../model/events.js";
import { dig, digText } from "../model/json.js";
import { anything, flag, maybeText, text } from "../model/schemas.js";
import { restoreSession } from "../snapshots/restore-session.js";

const hostMessage = z.discriminatedUnion("type", [
  z.object({ type: z.literal("connection.closed") }),
  z.object({ type: z.literal("session.evicted"), sessionId: text }),
  z.object({ type: z.literal("session.restored"), snapshot: anything }),
  z.object({
    type: z.literal("terminal.output"),
    sessionId: text,
    terminalId: text,
    output: z.optional(text),
    exitStatus: z.nullish(sentExitStatus),
  }),
  z.object({
    type: z.literal("task.delegated"),
    taskId: text,
    sessionId: text,
    childId: text,
    title: maybeText,
  }),
  z.object({
    type: z.literal("run.updated"),
    childId: text,
    runId: text,
    taskId: maybeText,
    status: z.optional(z.enum(["queued", "running", "completed", "failed", "cancelled", "interrupted"])),
    held: z.optional(flag),
    result: maybeText,
  }),
  z.object({ type: z.literal(["task.delivered", "task.acknowledged", "task.cancelled"]), taskId: text }),
]);

function decodeHostMessage(message: unknown): HostMessage {
  if (z.validate(hostMessage, message)) return message;
  const field = String(hostMessage.safeParse(message).error?.issues[0]?.path[0] ?? "type");
  const found = quote(dig(message, field));
  throw new Unusable(
    `A host message was not applied, because its ${field} cannot be ${found}. See HostMessage.`,
  );
}

export function foldHostMessage(tx: Transaction, sent: unknown): void {
  const message = decodeHostMessage(sent);
  if (message.type === "connection.closed")
    closeConnection(tx, digText(message, "error") ?? digText(message, "error", "message"));
  else if (message.type === "terminal.output") feedTerminal(tx, message);
  else if (message.type === "session.evicted") removeSession(tx, message.sessionId, "session-removed");
  else if (message.type === "session.restored") {
    restoreSession(tx, message.snapshot);
    noteMissingExtensions(tx, message.snapshot);
  } else foldTaskMessage(tx, message);
}
