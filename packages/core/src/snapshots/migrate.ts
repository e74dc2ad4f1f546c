import * as z from "zod/mini";
import { percentOf } from "../entities/session.js";
import { dig } from "../model/json.js";
import { list, number, object, text } from "../model/schemas.js";
import type { JsonObject } from "../model/values.js";
import { fromFormat2, MEMOS } from "./format-2.js";
import type { Stored } from "./read.js";

/**
 * The step from each format to the next, the first from format 1. A step is needed for what moves or changes
 * its meaning. A field or a list that is merely new says `since` in its definition, and needs none.
 */
export const MIGRATIONS: readonly ((older: Stored) => JsonObject)[] = [fromFormat1, fromFormat2];

function fromFormat1(older: Stored): JsonObject {
  const internal = older.at("internal");
  const agent = older.at("agent").as(z.nullable(object));
  const sessions = internal.at("sessions").items();
  return {
    ...older.as(object),
    agent: agent && { ...agent, title: null },
    status: older.at("capabilities").value === null ? null : "ready",
    unhandled: [],
    sessions: older
      .at("sessions")
      .items()
      .map((session, index) => ({
        ...sessionOf(session),
        ...historyOf(session),
        extensions: wakeOf(sessions[index]),
      })),
    internal: {
      ...internal.as(object),
      requests: internal
        .at("requests")
        .as(list(z.tuple([text, object])))
        .map(openRequest),
      sessions: sessions.map((session) => {
        const backup = session.at("backup");
        const transcript =
          backup.value === null
            ? null
            : { ...withJobs(backup.at("transcript")), ...historyOf(backup.at("transcript")) };
        return { ...withJobs(session), backup: transcript && { ...backup.as(object), transcript } };
      }),
    },
  };
}

/** Usage had no percentage. */
function sessionOf(session: Stored): JsonObject {
  const usage = session.at("usage").as(z.nullable(z.object({ used: number, size: number })));
  return {
    ...session.as(object),
    usage: usage && { ...usage, percent: percentOf(usage) },
  };
}

/** A plan had one row, under its id, and only a stop reason said that a turn was cancelled. */
function historyOf(holder: Stored): JsonObject {
  const each = (name: string): readonly JsonObject[] => holder.at(name).as(list(object));
  return {
    plans: each("plans").map((plan) => ({ ...plan, key: plan["id"] })),
    turns: each("turns").map((turn) => ({ ...turn, cancelled: turn["stopReason"] === "cancelled" })),
  };
}

/** A request was its key and a flat record. The key is the sender, a space, and the id as JSON. */
function openRequest([key, { method, sessionId = null, ...kept }]: [string, JsonObject]): JsonObject {
  const id = key.slice(key.indexOf(" ") + 1);
  return { key, id: parseOrSkip(id), method, sessionId, kept, listeners: [] };
}

/** A damaged key gives no id, which `restore` then reports. */
function parseOrSkip(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Codex's threads were a kind of work of their own, and T3 Code's wakes were remembered by the core. */
function withJobs(transcript: Stored): JsonObject {
  const memos = transcript
    .at("memos")
    .as(MEMOS)
    .filter(([kind]) => kind !== "wake");
  return {
    ...transcript.as(object),
    memos: memos.map(([kind, ...memo]) => [kind === "threadTask" ? "jobTask" : kind, ...memo]),
  };
}

function wakeOf(session: Stored | undefined): JsonObject[] {
  const keys =
    session
      ?.at("memos")
      .as(MEMOS)
      .flatMap(([kind, key]) => (kind === "wake" ? [key] : [])) ?? [];
  const wakeKey = keys.find((key) => key === dig(session?.value, "cursor", "openMessage")) ?? keys.at(-1);
  return wakeKey === undefined ? [] : [{ name: "built-in:t3code", data: { wakeKey } }];
}
