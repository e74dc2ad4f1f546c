import * as z from "zod/mini";
import { quote } from "../../model/diagnostics.js";
import { isList, isObject } from "../../model/json.js";
import type { TimelineRow } from "../../model/entities.js";
import { snapshotSchema, type FullSnapshot } from "./schema.js";

/** Why `restore` refused a snapshot. */
export class SnapshotError extends Error {
  override readonly name = "SnapshotError";
  readonly code: "unknown-format" | "damaged";

  constructor(code: SnapshotError["code"], message: string) {
    super(message);
    this.code = code;
  }
}

function damaged(cause: string): SnapshotError {
  return new SnapshotError("damaged", `The snapshot is damaged: ${cause}. Fold its events again instead.`);
}

export function validate(value: unknown): FullSnapshot {
  if (!isObject(value)) {
    const hint = typeof value === "string" ? " Parse the JSON text first." : "";
    throw new SnapshotError(
      "damaged",
      `A snapshot is an object, but restore was given ${quote(value)}.${hint}`,
    );
  }
  if (value["format"] !== 1) {
    const message = `The snapshot's format is ${quote(value["format"])}, and this acp-fold reads format 1.`;
    throw new SnapshotError("unknown-format", `${message} If a newer release wrote it, upgrade.`);
  }
  if (!z.validate(snapshotSchema, value)) {
    const path = snapshotSchema.safeParse(value).error?.issues[0]?.path ?? [];
    const found = path.reduce<unknown>(childOf, value);
    throw damaged(`${path.join(".")} ${found === undefined ? "is missing" : `cannot be ${quote(found)}`}`);
  }
  checkReferences(value);
  return value;
}

function childOf(parent: unknown, key: PropertyKey): unknown {
  return isList(parent) ? parent[Number(key)] : isObject(parent) ? parent[String(key)] : undefined;
}

function checkReferences({ sessions, tasks, elicitations, internal }: FullSnapshot): void {
  if (internal.sessions.length !== sessions.length)
    throw damaged("sessions and internal.sessions differ in length");
  if (internal.tasks.length !== tasks.length) throw damaged("tasks and internal.tasks differ in length");
  const sessionIds = keysOf("sessions", sessions);
  const taskIds = keysOf("tasks", tasks);
  keysOf("elicitations", elicitations);
  for (const [index, session] of sessions.entries()) {
    const at = `sessions.${index}`;
    if (session.parentId !== null && !sessionIds.has(session.parentId))
      throw damaged(`${at}.parentId is no session`);
    keysOf(`${at}.terminals`, session.terminals);
    keysOf(`${at}.permissions`, session.permissions);
    const items: Record<TimelineRow["type"], Set<string>> = {
      message: keysOf(`${at}.messages`, session.messages),
      toolCall: keysOf(`${at}.toolCalls`, session.toolCalls),
      plan: keysOf(`${at}.plans`, session.plans),
      compaction: keysOf(`${at}.compactions`, session.compactions),
      task: taskIds,
    };
    const lost = session.timeline.find(({ type, key }) => !items[type].has(key));
    if (lost) throw damaged(`${at}.timeline points to the missing ${lost.type} ${quote(lost.key)}`);
  }
}

function keysOf(path: string, items: readonly ({ key: string } | { id: string })[]): Set<string> {
  const keys = new Set<string>();
  for (const item of items) {
    const key = "key" in item ? item.key : item.id;
    if (keys.has(key)) throw damaged(`${path} has ${quote(key)} twice`);
    keys.add(key);
  }
  return keys;
}
