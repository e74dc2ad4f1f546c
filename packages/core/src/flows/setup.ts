import { remove } from "../editing/editor.js";
import { replaceWith } from "../editing/edits.js";
import type { MethodHandler, MethodHandlers } from "../editing/handlers.js";
import type { Report } from "../editing/report.js";
import { editSession, familyOf, notesOf, openSession, setNotes, setSession } from "../editing/sessions.js";
import { isV2, type OpenSession, type Transaction } from "../editing/transaction.js";
import { MODE, MODEL, type Setting } from "../entities/offers.js";
import { SESSION } from "../entities/session.js";
import { STORED_SESSION } from "../entities/stored-session.js";
import { dig, isList, NONE } from "../model/json.js";
import { flag, mend, text } from "../model/schemas.js";
import type { JsonObject } from "../model/values.js";
import { closeSession } from "./endings.js";
import { answerReplay, requestReplay } from "./replays/lifecycle.js";
import { patchSession } from "./sessions/fold.js";
import { removeSession } from "./sessions/removal.js";
import { mirrorSettings, setAsked } from "./sessions/settings.js";

/** Of a request that opens a session, what its response needs. */
function keepSetup(params: Report): JsonObject {
  const cwd = params.optional("cwd", text);
  return {
    ...(cwd !== undefined && { cwd }),
    additionalDirectories: params.optionalList("additionalDirectories", text) ?? NONE,
  };
}

/** Names alone: a server's `env` and `headers` hold secrets. */
function serverNames({ source: { mcpServers } }: Report): readonly string[] {
  return isList(mcpServers)
    ? mcpServers.map((server) => dig(server, "name")).filter((name) => typeof name === "string")
    : NONE;
}

const OMITTED = { op: "clear", rule: "omitted-means-none" } as const;

/** Applies what a successful request asked for, and what its result reports. */
export function applySetup(tx: Transaction, sessionId: string, result: Report, kept?: Report): void {
  patchSession(tx, sessionId, {
    ...kept?.patch(SESSION, ["cwd", "additionalDirectories"]),
    ...(kept && isV2(tx) && { configOptions: OMITTED, commands: OMITTED }),
    ...result.within("modes")?.patch(SESSION, ["modes", "modeId"]),
    ...result.within("models")?.patch(SESSION, ["models", "modelId"]),
    ...result.patch(SESSION, ["configOptions", "commands"]),
  });
}

const createsSession: MethodHandler = {
  request: (_, { params }) => ({
    ...keepSetup(params),
    mcpServers: serverNames(params),
    source: params.optional("sessionId", text) ?? null,
  }),
  result(tx, result, { kept }) {
    const sessionId = result.required("sessionId", text);
    applySetup(tx, sessionId, result, kept);
    const data = openSession(tx, sessionId);
    setNotes(data, { mcpServers: kept.optionalList("mcpServers", text) ?? NONE });
    setSession(tx, data, "forkedFrom", kept.optional("source", text) ?? null, "request-confirmed");
  },
};

/** A v2 resume is followed by the current states, and what a child could do before it no longer holds. */
function awaitStates(tx: Transaction, root: OpenSession): void {
  setNotes(root, { awaitsState: true });
  for (const id of familyOf(tx.state, root.id))
    if (id !== root.id) setSession(tx, openSession(tx, id), "capabilities", null, "replay-started");
}

function reopensSession(asksFor: (params: Report) => "all" | "part" | "none"): MethodHandler {
  return {
    request(tx, { id, params }) {
      const data = openSession(tx, params.required("sessionId", text));
      // Replayed calls arrive before the response, and need the names to be identified.
      setNotes(data, { mcpServers: serverNames(params) });
      requestReplay(tx, data, id, asksFor(params));
      if (isV2(tx)) awaitStates(tx, data);
      return keepSetup(params);
    },
    result(tx, result, { id, kept, data }) {
      if (!data) return;
      applySetup(tx, data.id, result, kept);
      editSession(tx, data, (session) => {
        session.set("closed", false, "session-opened");
        if (!isV2(tx) && session.value.activity === "unknown")
          session.set("activity", "idle", "session-opened");
      });
      // Some v1 agents answer first and replay afterwards.
      answerReplay(tx, data, id, isV2(tx) ? "end" : "wait");
    },
    error: (tx, _, { id, data }) => data && answerReplay(tx, data, id, "fail"),
  };
}

function changesSetting(setting: Setting): MethodHandler {
  const { current, category } = setting;
  return {
    request(tx, { params }) {
      setAsked(openSession(tx, params.required("sessionId", text)), setting, true);
      return { [current]: params.optional(current, text) ?? null };
    },
    result(tx, result, { kept, data }) {
      if (!data) return;
      applySetup(tx, data.id, result);
      const asked = kept.optional(current, text);
      if (asked === undefined) return;
      editSession(tx, data, (session) => {
        const fields = { [current]: replaceWith(asked, "setting-confirmed") };
        if (notesOf(data).askedFor.includes(category)) mirrorSettings(session.patch(fields), fields);
        else if (session.value[current] !== asked) session.keep(current, asked, "report-outranks");
      });
    },
  };
}

export const methods: MethodHandlers = {
  "session/new": createsSession,
  "session/fork": createsSession,
  "session/load": reopensSession(() => "all"),
  "session/resume": reopensSession((params) => {
    const cursor = params.within("replayFrom");
    return cursor ? (cursor.source["type"] === "start" ? "all" : "part") : "none";
  }),
  "session/set_mode": changesSetting(MODE),
  "session/set_model": changesSetting(MODEL),
  "session/set_config_option": {
    request: (_, { params }) => ({
      configId: params.optional("configId", text) ?? null,
      value: mend(flag, params.source["value"]) ?? mend(text, params.source["value"]) ?? null,
    }),
    result: (tx, result, { data }) => data && applySetup(tx, data.id, result),
  },
  "session/close": { result: (tx, _, { data }) => data && closeSession(tx, data) },
  "session/delete": {
    result(tx, _, { data }) {
      if (!data) return;
      remove(tx, tx.state, STORED_SESSION, data.id, "session-removed");
      removeSession(tx, data.id, "session-removed");
    },
  },
};
