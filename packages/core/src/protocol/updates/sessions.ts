import * as z from "zod/mini";
import type { Session } from "../../model/entities.js";
import { cost, named, number, object, text } from "../../model/schemas.js";
import type { Patch, StateReport } from "../changes.js";
import { replaceWith, type Fields } from "../fields.js";
import type { UpdateDecoder, UpdateDecoders } from "./decoder.js";
import { bareState, decodeState } from "./state.js";

const stateUpdate = z.object({ state: text });

function sessionFields(read: (update: Fields) => Patch<Session>): UpdateDecoder {
  return (update, sessionId) => ({ type: "session", sessionId, fields: read(update) });
}

function childState(update: Fields): StateReport | undefined {
  const edit = update.edit("state", stateUpdate);
  if (edit?.op === "clear") return bareState("unknown");
  return edit?.op === "set" ? decodeState(update.nested("state")) : undefined;
}

export const sessionUpdates: UpdateDecoders = {
  state_update: (update, sessionId) => ({ type: "state", sessionId, report: decodeState(update) }),
  replay_complete: (_, sessionId) => ({ type: "replayComplete", sessionId }),
  available_commands_update: sessionFields((update) => ({
    commands: update.editList("availableCommands", named),
  })),
  config_option_update: sessionFields((update) => ({
    configOptions: update.editList("configOptions", named),
  })),
  current_mode_update: sessionFields((update) => ({
    modeId: replaceWith(update.required("currentModeId", text)),
  })),

  session_info_update(source, sessionId) {
    const update = source.withNulls("clear");
    const fields = { title: update.edit("title", text), updatedAt: update.edit("updatedAt", text) };
    return { type: "session", sessionId, fields, meta: update.meta() };
  },

  usage_update(update, sessionId) {
    const fields = {
      used: update.edit("used", number),
      size: update.edit("size", number),
      cost: update.edit("cost", cost),
    };
    return { type: "usage", sessionId, fields, meta: update.meta() };
  },

  notice(update, sessionId) {
    const notice = {
      severity: update.optional("severity", text) ?? "info",
      title: update.required("title", text),
      description: update.optional("description", text) ?? null,
      meta: update.optional("_meta", object) ?? null,
    };
    return { type: "notice", sessionId, notice };
  },

  subagent_update(source, sessionId) {
    const update = source.withNulls("clear");
    const childId = update.required("sessionId", text);
    const fields = {
      title: update.edit("title", text),
      description: update.edit("description", text),
      capabilities: update.edit("capabilities", object),
      cwd: update.edit("cwd", text),
      additionalDirectories: update.editList("additionalDirectories", text),
    };
    return { type: "child", sessionId, childId, fields, meta: update.meta(), state: childState(update) };
  },
};
