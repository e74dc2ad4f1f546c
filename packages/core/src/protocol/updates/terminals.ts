import * as z from "zod/mini";
import { maybeText, number, object, terminalSize, text } from "../../model/schemas.js";
import type { ExitStatus } from "../../model/values.js";
import type { Edit, Output } from "../changes.js";
import { report, Unusable } from "../decoding.js";
import { mapEdit, replaceWith, type Fields } from "../fields.js";
import type { UpdateDecoders } from "./decoder.js";

const exitStatus = z.object({ exitCode: z.nullish(number), signal: maybeText });
const outputSnapshot = z.object({ data: text });

export function editExitStatus(fields: Fields): Edit<ExitStatus> | undefined {
  return mapEdit(fields.edit("exitStatus", exitStatus), ({ exitCode = null, signal = null }) => ({
    exitCode,
    signal,
  }));
}

function fromBase64(data: string): Output | undefined {
  try {
    return { bytes: atob(data) };
  } catch {
    return undefined;
  }
}

function editOutput(update: Fields): Edit<Output> | undefined {
  const edit = update.edit("output", outputSnapshot);
  if (edit?.op !== "set") return edit;
  const output = fromBase64(edit.value.data);
  if (output) return replaceWith(output);
  report(
    update.decoding,
    "invalid-field",
    `${update.label}.output was ignored, because its data is not base64.`,
  );
  return { op: "keep", sent: edit.value, rule: "invalid-ignored" };
}

export const terminalUpdates: UpdateDecoders = {
  terminal_update(source, sessionId) {
    const update = source.withNulls("clear");
    const id = update.required("terminalId", text);
    const fields = {
      command: update.edit("command", text),
      cwd: update.edit("cwd", text),
      exitStatus: editExitStatus(update),
      size: update.edit("size", terminalSize),
      capabilities: update.edit("capabilities", object),
    };
    return { type: "terminal", sessionId, id, fields, meta: update.meta(), output: editOutput(update) };
  },

  terminal_output_chunk(update, sessionId) {
    const id = update.required("terminalId", text);
    const added = fromBase64(update.required("data", text));
    if (!added) throw new Unusable(`${update.label} was not applied, because its data is not base64.`);
    return { type: "terminal", sessionId, id, fields: {}, added };
  },
};
