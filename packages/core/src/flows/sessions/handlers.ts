import { replaceWith } from "../../editing/edits.js";
import type { UpdateHandler, UpdateHandlers } from "../../editing/handlers.js";
import { text } from "../../model/schemas.js";
import type { FieldName } from "../../model/shape.js";
import { patchSession, patchUsage } from "./fold.js";
import { SESSION, USAGE, type Session } from "../../entities/session.js";

function sessionFields(...names: FieldName<Session>[]): UpdateHandler {
  return (tx, update, sessionId) => patchSession(tx, sessionId, update.patch(SESSION, names));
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
};
