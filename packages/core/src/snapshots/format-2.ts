import * as z from "zod/mini";
import { dig, digList, digText } from "../model/json.js";
import { count, flag, list, object, optional, text } from "../model/schemas.js";
import type { JsonObject } from "../model/values.js";
import type { Stored } from "./read.js";

// Formats 1 and 2 kept a session's private facts as memos, a cursor and notes, apart from the entities that they were of.

export const MEMOS = list(z.tuple([text, text, text]));

/** By the type of private list, and then by the key of its item. */
type Facts = Map<string, Map<string, JsonObject>>;

/** The memos that name an entity: the list that they become, and the list that has the entity. */
const ALIASES = new Map([
  ["callKey", ["toolCall.id", "toolCalls"]],
  ["workCall", ["toolCall.work", "toolCalls"]],
  ["terminalCall", ["toolCall.terminal", "toolCalls"]],
  ["messageKey", ["message.id", "messages"]],
  ["openMessage", ["message.speaker", "messages"]],
  ["callTask", ["task.call", "tasks"]],
  ["terminalTask", ["task.terminal", "tasks"]],
  ["jobTask", ["task.job", "tasks"]],
]);

/** The memos that are about an entity. */
const FACTS = new Map<string, [type: string, owners: string, read: (value: string) => JsonObject]>([
  ["unannounced", ["toolCallFacts", "toolCalls", (turns) => ({ unannounced: Number(turns) })]],
  ["asked", ["toolCallFacts", "toolCalls", () => ({ wasAsked: true })]],
  ["rejected", ["toolCallFacts", "toolCalls", () => ({ isRejected: true })]],
  ["mcpSources", ["toolCallFacts", "toolCalls", (names) => ({ mcpSources: names.split(" ") })]],
  ["unechoed", ["messageFacts", "messages", () => ({ isUnechoed: true })]],
  ["partialCharacter", ["terminalFacts", "terminals", (bytes) => ({ partialCharacter: bytes })]],
]);

function note(facts: Facts, type: string, owner: string, fields: JsonObject): void {
  const items = facts.get(type) ?? new Map<string, JsonObject>();
  const key = digText(fields, "name") ?? owner;
  facts.set(type, items.set(key, { ...items.get(key), ...fields, owner }));
}

function written(facts: Facts): JsonObject {
  return Object.fromEntries([...facts].map(([type, items]) => [type, [...items.values()]]));
}

/** A task with its notes. */
interface Handed {
  readonly task: JsonObject;
  readonly notes: JsonObject;
}

export function fromFormat2(older: Stored): JsonObject {
  const internal = older.at("internal");
  const notes = internal.at("tasks").as(list(object));
  const tasks = older
    .at("tasks")
    .as(list(object))
    .map((task, index) => ({ task, notes: notes[index] ?? {} }));
  const kept = internal.at("sessions").items();
  const sessions = older.at("sessions").items();
  const byId = new Map(sessions.map((session, index) => [session.at("id").value, kept[index]]));
  const trailing = new Set(
    kept.map(({ value }) => dig(value, "cursor", "trailing") && dig(value, "cursor", "ownTask")),
  );
  const taskIds = new Set(tasks.map(({ task }) => task["id"]));
  const shared: Facts = new Map();
  const migrated = kept.map((old, index) => {
    const session = sessions[index] ?? old;
    const id = session.at("id").as(text);
    const {
      openPrompts,
      absorbsEcho,
      replayRoot,
      restored = [],
      ...rest
    } = old.at("notes").as(z.looseObject({ restored: optional(list(text)) }));
    const { facts, ...cursors } = transcriptOf(id, session, old, taskIds, {
      prompts: openPrompts,
      absorbsEcho,
    });
    const cancelledTerminals = old
      .at("memos")
      .as(MEMOS)
      .flatMap(([kind, key]) =>
        kind === "cancelRequested" && !keysOf(session, "terminals").has(key) ? key : [],
      );
    const restartedAt = older.at("status").value === "closed" ? older.at("events").value : null;
    note(facts, "sessionFacts", id, { ...rest, cancelledTerminals, restartedAt });
    notePlaces(session, restored, facts, shared);
    return {
      ...cursors,
      facts,
      replay: replayOf(id, old, byId.get(replayRoot)),
      backup: backupOf(id, session, old, taskIds),
    };
  });
  const factsById = new Map(
    sessions.map((session, index) => [session.at("id").value, migrated[index]?.facts]),
  );
  for (const handed of tasks) noteChild(factsById.get(handed.task["sessionId"]), handed);
  return {
    ...older.as(object),
    sessions: withUnnamedRuns(older, tasks),
    internal: {
      ...internal.as(object),
      // Those formats cannot say whether "replace" was chosen, or only the default.
      settings: { ...internal.at("settings").as(object), replay: "keep" },
      facts: written(shared),
      tasks: notes.map((one, index) => ({ ...one, trailing: trailing.has(tasks[index]?.task["id"]) })),
      sessions: migrated.map((session) => ({ ...session, facts: written(session.facts) })),
    },
  };
}

/** The core remembered the runs that a task server's tools had sent without naming a task. */
function withUnnamedRuns(older: Stored, tasks: readonly Handed[]): JsonObject[] {
  const served = new Map(
    tasks.flatMap(({ task, notes }) =>
      notes["origin"] === "tools" ? [[task["id"], task["sessionId"]]] : [],
    ),
  );
  const runs = older
    .at("internal")
    .at("runs")
    .as(list(z.tuple([text, text, z.nullable(text)])));
  const bySession = new Map<unknown, string[]>();
  for (const [childId, runId, taskId] of runs) {
    const unnamed = bySession.get(served.get(taskId)) ?? [];
    bySession.set(served.get(taskId), unnamed);
    unnamed.push(`${childId} ${runId}`);
  }
  return older
    .at("sessions")
    .as(list(object))
    .map((session) => {
      const unnamed = bySession.get(session["id"]);
      const data = { name: "built-in:delegations", data: { unnamed } };
      return unnamed ? { ...session, extensions: [...digList(session, "extensions"), data] } : session;
    });
}

function keysOf(history: Stored, name: string): Set<unknown> {
  return new Set(
    history
      .at(name)
      .as(list(object))
      .map(({ key, id }) => key ?? id),
  );
}

function transcriptOf(
  id: string,
  history: Stored,
  old: Stored,
  tasks: Pick<ReadonlySet<unknown>, "has">,
  prompts: JsonObject,
): { facts: Facts; turnCursor: JsonObject; openMessage: unknown } {
  const facts: Facts = new Map();
  const owners = new Map(["toolCalls", "messages", "terminals"].map((name) => [name, keysOf(history, name)]));
  const exists = (name: string, key: unknown): key is string => (owners.get(name) ?? tasks).has(key);
  const rows = new Set(
    history
      .at("timeline")
      .as(list(z.object({ type: text, key: text })))
      .map(({ type, key }) => `${type}:${key}`),
  );
  const memos = old.at("memos").as(MEMOS);
  for (const [kind, key, value] of memos) {
    const [alias, named = ""] = ALIASES.get(kind) ?? [];
    const [type, owner = "", read] = FACTS.get(kind) ?? [];
    if (alias && exists(named, value)) note(facts, alias, value, { name: key });
    if (type && read && exists(owner, key)) note(facts, type, key, read(value));
  }
  for (const [, name, place] of memos.filter(([kind]) => kind === "cursor")) {
    const sent = place.slice(place.indexOf(" ") + 1);
    const shown = digText(facts.get("message.id")?.get(sent.replace("message:", "")), "owner");
    const row = shown === undefined ? sent : `message:${shown}`;
    if (rows.has(row))
      note(facts, place.startsWith("after") ? "row.cursorAfter" : "row.cursorBefore", row, { name });
  }
  const cursor = old.at("cursor").as(
    z.looseObject({
      turnOpen: flag,
      turnsAfter: optional(count),
      enclosing: optional(list(z.object({ id: text, takesCalls: flag }))),
    }),
  );
  const {
    turnOpen,
    turnsAfter = 0,
    enclosing = [],
    ownTask,
    reply,
    openMessage,
    owedTurn = null,
    promptSeq,
  } = cursor;
  for (const { id: name, takesCalls } of enclosing) {
    const key = digText(facts.get("toolCall.id")?.get(name), "owner") ?? name;
    if (!exists("toolCalls", key)) continue;
    note(facts, "toolCall.enclosing", key, { name });
    note(facts, "toolCallFacts", key, { takesCalls });
  }
  if (exists("tasks", ownTask)) note(facts, "task.own", ownTask, { name: id });
  if (exists("messages", reply)) note(facts, "message.reply", reply, { name: id });
  const turns = history.at("turns").as(list(object));
  const open = turnOpen ? turns.length - 1 - turnsAfter : null;
  for (const [index, { stopReason }] of turns.entries())
    if (stopReason === null && index !== open) note(facts, "turnFacts", String(index), { wasCut: true });
  const turnCursor = {
    open,
    startSeq: 0,
    owed: owedTurn,
    steered: null,
    since: promptSeq || null,
    ...prompts,
  };
  return { facts, turnCursor, openMessage };
}

function noteChild(parent: Facts | undefined, { task, notes }: Handed): void {
  const { id, childId: name, follows } = task;
  if (parent && notes["origin"] === "session" && follows === null)
    note(parent, "task.child", String(id), { name });
}

/** A restored session's order was a list of names: an event, if the row has one, a space, a type, a colon and a key. */
function notePlaces(session: Stored, restored: readonly string[], facts: Facts, shared: Facts): void {
  if (restored.length === 0) return;
  const places = new Map(restored.map((name, index) => [name, { place: index - restored.length }]));
  const lists = {
    timeline: "row",
    permissions: "permission",
    notices: "notice",
    rejectedPrompts: "rejectedPrompt",
  };
  for (const [name, type] of Object.entries(lists))
    for (const item of session
      .at(name)
      .as(list(z.object({ key: text, type: optional(text), seq: optional(count) })))) {
      const row = `${item.type ?? type}:${item.key}`;
      const place = places.get(`${item.seq ?? ""} ${row}`);
      if (place) note(facts, `${type}Facts`, type === "row" ? row : item.key, place);
    }
  for (const [name, place] of places)
    if (name.startsWith(" elicitation:"))
      note(shared, "elicitationFacts", name.slice(name.indexOf(":") + 1), place);
}

/** A replay that had begun to discard goes on replacing. Any other merges. */
function replayOf(id: string, old: Stored, root: Stored | undefined): JsonObject | null {
  const { replayRoot, lateReplay = "none" } = old.at("notes").as(object);
  const replay = root
    ?.at("notes")
    .at("replay")
    .as(z.nullable(z.object({ phase: text, requestIds: list(z.unknown()) })));
  if (!replay) return lateReplay === "none" ? null : { rootId: id, stage: "overtaken", hasMoved: true };
  const { phase, requestIds } = replay;
  const stage = requestIds.length > 0 ? "asked" : phase === "waiting" ? "answered" : "late";
  const begun = { rootId: replayRoot, requestIds: replayRoot === id ? requestIds : [], stage };
  if (phase !== "rebuilding") return begun;
  const [next = 0, turn = null] = ["next", "turn"].map((name) => dig(old.value, "cursor", "reload", name));
  return { ...begun, mode: "replace", standing: "news", next, turn, prompt: next === 0 ? null : "" };
}

function backupOf(id: string, session: Stored, old: Stored, tasks: ReadonlySet<unknown>): JsonObject | null {
  const backup = old.at("backup");
  if (backup.value === null) return null;
  const history = backup.at("transcript");
  const handed = backup.at("tasks").as(list(z.object({ task: object, notes: object })));
  const known = { has: (key: unknown) => tasks.has(key) || handed.some(({ task }) => task["id"] === key) };
  const { facts, ...cursors } = transcriptOf(id, history, history, known, {
    prompts: [],
    absorbsEcho: false,
  });
  for (const one of handed) noteChild(facts, one);
  const extensions = session.at("extensions").value;
  return {
    ...backup.as(object),
    transcript: { ...history.as(object), ...cursors, extensions, facts: written(facts) },
  };
}
