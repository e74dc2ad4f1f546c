import * as z from "zod/mini";
import { replaceWith } from "../../editing/edits.js";
import type { UpdateHandler, UpdateHandlers } from "../../editing/handlers.js";
import type { Report } from "../../editing/report.js";
import { text } from "../../model/schemas.js";
import type { FieldName } from "../../model/shape.js";
import { completeReplay, inHistory } from "../replays/fold.js";
import { decodeState, UNKNOWN_STATE } from "../turns/decode.js";
import { reportChild, type ChildChange } from "../turns/children.js";
import { patchSession, patchUsage } from "./fold.js";
import { openSession } from "../../editing/sessions.js";
import { SESSION, USAGE, type Session } from "../../entities/session.js";

const stateUpdate = z.object({ state: text });

function sessionFields(...names: FieldName<Session>[]): UpdateHandler {
  return (tx, update, sessionId) => patchSession(tx, sessionId, update.patch(SESSION, names));
}

function decodeChild(update: Report): ChildChange {
  const childId = update.required("sessionId", text);
  const fields = update.patch(SESSION, [
    "title",
    "description",
    "capabilities",
    "cwd",
    "additionalDirectories",
    "meta",
  ]);
  const sent = update.edit("state", stateUpdate, "clear");
  const state =
    sent?.op === "clear"
      ? UNKNOWN_STATE
      : sent?.op === "set"
        ? decodeState(update.nested("state"))
        : undefined;
  return { childId, fields, state };
}

export const updates: UpdateHandlers = {
  available_commands_update: sessionFields("commands"),
  config_option_update: sessionFields("configOptions"),
  prompt_suggestions_update: sessionFields("suggestions"),
  session_info_update: sessionFields("title", "updatedAt", "meta"),
  current_mode_update: (tx, update, sessionId) =>
    patchSession(tx, sessionId, { modeId: replaceWith(update.required("currentModeId", text)) }),
  // In no schema: it is how an extension reports a vendor's change of model.
  current_model_update: sessionFields("models", "modelId"),
  usage_update: (tx, update, sessionId) => patchUsage(tx, sessionId, update.patch(USAGE)),
  subagent_update: inHistory(decodeChild, reportChild),
  replay_complete: (tx, _, sessionId) => completeReplay(tx, openSession(tx, sessionId)),
};
