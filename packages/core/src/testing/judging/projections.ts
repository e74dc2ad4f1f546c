import { textOf, type EntityType, type JsonObject } from "../../index.js";
import { isList, isObject } from "../../model/json.js";

/** A function through which a reducer under test shows its state. */
export type Projection = "toolCalls" | "tasks" | "messages" | "session" | "permissions" | "plans";

export const PROJECTIONS: readonly Projection[] = [
  "toolCalls",
  "tasks",
  "messages",
  "session",
  "permissions",
  "plans",
];

interface Shape {
  readonly entity: EntityType;
  readonly noun: string;
  /** What tells one item from another, best first. Without any of these, their order does. */
  readonly identity: readonly string[];
  /** Only these are read, since the rest of somebody's object may be anything. */
  readonly fields: readonly string[];
  /** Where else a field may be. */
  readonly readers: Readonly<Record<string, (item: JsonObject) => unknown>>;
}

const CALL_FIELDS = ["name", "title", "kind", "status", "reportedStatus", "content", "locations"];

export const SHAPES: Readonly<Record<Projection, Shape>> = {
  toolCalls: {
    entity: "toolCall",
    noun: "tool call",
    identity: ["id"],
    fields: [...CALL_FIELDS, "rawInput", "rawOutput", "meta", "mcp"],
    readers: { id: either("toolCallId", "id"), meta: either("_meta", "meta") },
  },
  tasks: {
    entity: "task",
    noun: "task",
    identity: ["id"],
    fields: ["status", "workState", "result", "hasPendingRuns", "follows", "delivery"],
    readers: { id: either("taskId", "id") },
  },
  messages: {
    entity: "message",
    noun: "message",
    identity: [],
    fields: ["role", "text"],
    readers: {
      role: ({ role }) => (role === "assistant" ? "agent" : role),
      text: ({ text, content }) => text ?? (isList(content) ? textOf(content.filter(isBlock)) : content),
    },
  },
  session: {
    entity: "session",
    noun: "session",
    identity: [],
    fields: ["activity", "stopReason", "title", "updatedAt", "modeId", "usage", "commands", "configOptions"],
    readers: { modeId: either("currentModeId", "modeId"), commands: either("availableCommands", "commands") },
  },
  permissions: {
    entity: "permission",
    noun: "permission request",
    identity: ["requestId", "toolCallId"],
    fields: ["status", "optionId", "toolCallId", "title", "options"],
    // Most clients hold a request only while it waits.
    readers: { status: ({ status }) => status ?? "pending" },
  },
  plans: {
    entity: "plan",
    noun: "plan",
    identity: ["id"],
    fields: ["entries", "content"],
    readers: { id: either("planId", "id") },
  },
};

function either(wireName: string, name: string): (item: JsonObject) => unknown {
  return (item) => (item[wireName] === undefined ? item[name] : item[wireName]);
}

function isBlock(block: unknown): block is { type: string } {
  return isObject(block) && typeof block["type"] === "string";
}

export function readField(projection: Projection, item: JsonObject, field: string): unknown {
  const reader = SHAPES[projection].readers[field];
  return reader ? reader(item) : item[field];
}

/** Notes what these items show: their fields, or for messages their roles. Nothing else is judged. */
export function noteShown(projection: Projection, items: readonly JsonObject[], shown: Set<string>): void {
  if (projection === "messages") {
    for (const item of items) shown.add(String(readField(projection, item, "role")));
    return;
  }
  for (const field of SHAPES[projection].fields) {
    if (!shown.has(field) && items.some((item) => readField(projection, item, field) !== undefined)) {
      shown.add(field);
    }
  }
}
