import * as z from "zod/mini";
import { create, edit, remove } from "../../editing/editor.js";
import type { MethodHandler, MethodHandlers } from "../../editing/handlers.js";
import { Report } from "../../editing/report.js";
import type { Transaction } from "../../editing/transaction.js";
import { NONE } from "../../model/json.js";
import { text } from "../../model/schemas.js";
import { editConnection } from "./fold.js";
import { patchSession } from "../sessions/fold.js";
import { SESSION } from "../../entities/session.js";
import { listStoredSessions, STORED_SESSION } from "../../entities/stored-session.js";

const listed = z.object({ sessionId: text });

/** A first page begins the listing anew, for the sessions that its filters cover. */
function forgetListed(tx: Transaction, { source: { cwd, archived } }: Report): void {
  for (const stored of listStoredSessions(tx.state)) {
    const isCovered = archived === "include" || stored.archived === (archived === "only");
    if (isCovered && (cwd === null || stored.cwd === cwd))
      remove(tx, tx.state, STORED_SESSION, stored.id, "listed-anew");
  }
}

const keepId: MethodHandler["request"] = (_, { params }) => ({ id: params.required("sessionId", text) });

function archives(archived: boolean): MethodHandler {
  return {
    request: keepId,
    result: (tx, _, { kept }) =>
      edit(tx, tx.state, STORED_SESSION, kept.required("id", text))
        ?.set("archived", archived, "request-confirmed")
        .save(),
  };
}

/** The methods that name a session which need not be open, and so open none. */
export const ABOUT_STORED: MethodHandlers = {
  "session/status": {},
  "session/archive": archives(true),
  "session/unarchive": archives(false),
  "session/set_title": {
    request: keepId,
    result(tx, result, { kept, data }) {
      const fields = result.patch(SESSION, ["title"]);
      if (data) patchSession(tx, data.id, fields);
      else
        edit(tx, tx.state, STORED_SESSION, kept.required("id", text))?.patch({ title: fields.title }).save();
    },
  },
};

export const methods: MethodHandlers = {
  ...ABOUT_STORED,
  "session/list": {
    request: (_, { params }) =>
      Object.fromEntries(
        ["cwd", "archived", "cursor"].map((name) => [name, params.optional(name, text) ?? null]),
      ),
    result(tx, result, { kept }) {
      const sessions = result.optionalList("sessions", listed);
      if (sessions && kept.source["cursor"] === null) forgetListed(tx, kept);
      for (const sent of sessions ?? NONE) {
        const id = sent.sessionId;
        (edit(tx, tx.state, STORED_SESSION, id) ?? create(tx, tx.state, STORED_SESSION, id, { id }))
          .patch(new Report(tx, sent, `${result.label}.sessions`).patch(STORED_SESSION))
          .save();
      }
      editConnection(tx, (connection) =>
        connection.set("nextCursor", result.optional("nextCursor", text) ?? null, "replace"),
      );
    },
  },
};
