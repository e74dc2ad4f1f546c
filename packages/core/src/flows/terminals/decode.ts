import { mapEdit, replaceWith, type Edit, type Patch } from "../../editing/edits.js";
import { Unusable, type Report } from "../../editing/report.js";
import { diagnose } from "../../editing/transaction.js";
import { maybe, maybeText, number, struct, text } from "../../model/schemas.js";
import { TERMINAL, type ExitStatus, type Terminal } from "../../entities/terminal.js";

/** Text, or bytes as the character codes of a string, in which a character may be incomplete. */
export type Output = { readonly text: string } | { readonly bytes: string };

export interface TerminalChange {
  readonly id: string;
  readonly fields: Patch<Terminal>;
  /** Replaces the output. */
  readonly output?: Edit<Output> | undefined;
  readonly added?: Output | undefined;
  /** It is part of a report on a call. */
  readonly isCalls?: boolean;
}

export const sentExitStatus = struct({ exitCode: maybe(number), signal: maybeText });
const outputSnapshot = struct({ data: text });

export function editExitStatus(report: Report): Edit<ExitStatus> | undefined {
  const sent = report.edit("exitStatus", sentExitStatus, "clear");
  return mapEdit(sent, ({ exitCode = null, signal = null }) => ({ exitCode, signal }));
}

function fromBase64(data: string): Output | undefined {
  try {
    return { bytes: atob(data) };
  } catch {
    return undefined;
  }
}

function editOutput(update: Report): Edit<Output> | undefined {
  const sent = update.edit("output", outputSnapshot, "clear");
  if (!sent || !("value" in sent)) return sent;
  const output = fromBase64(sent.value.data);
  if (output) return replaceWith(output);
  diagnose(update.tx, "invalid-field", `${update.label}.output was ignored, because its data is not base64.`);
  return { op: "keep", sent: sent.value, rule: "invalid-ignored" };
}

export function decodeTerminal(update: Report): TerminalChange {
  const id = update.required("terminalId", text);
  const fields = update.patch(TERMINAL);
  fields.exitStatus = editExitStatus(update);
  return { id, fields, output: editOutput(update) };
}

export function decodeOutputChunk(update: Report): TerminalChange {
  const id = update.required("terminalId", text);
  const added = fromBase64(update.required("data", text));
  if (!added) throw new Unusable(`${update.label} was not applied, because its data is not base64.`);
  return { id, fields: {}, added };
}
