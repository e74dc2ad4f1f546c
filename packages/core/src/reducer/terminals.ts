import { quote } from "../model/diagnostics.js";
import type { Terminal } from "../model/entities.js";
import type { Edit, Output, TerminalChange } from "../protocol/changes.js";
import { appendText } from "../state/collections/growing.js";
import * as table from "../state/collections/table.js";
import { recall } from "../state/session-data.js";
import { Editor, metaPatch } from "./editor.js";
import { TERMINAL } from "./kinds.js";
import { remember, type OpenSession } from "./sessions.js";
import { followTerminal } from "./tasks/index.js";
import { diagnose, type Transaction } from "./transaction.js";
import { decodeUtf8 } from "./utf8.js";

/** At the limit, an eighth of it is dropped at a time, since each drop copies the rest. */
const DROPS_PER_LIMIT = 8;

export function patchTerminal(
  tx: Transaction,
  data: OpenSession,
  { id, fields, meta, output, added }: TerminalChange,
): void {
  const found = table.get(data.terminals, id);
  const terminal = found
    ? new Editor(tx, TERMINAL, data.id, id, found)
    : Editor.create(tx, TERMINAL, data.id, id, { id });
  if (output) replaceOutput(data, terminal, output, fields.truncated === undefined);
  terminal.patch(fields);
  if (meta) terminal.patch(metaPatch(terminal.value.meta, meta));
  const text = added ? decodeOutput(data, id, added) : "";
  if (text !== "") terminal.append("output", appendText(terminal.value.output, text), text);
  keepWithinLimit(tx, data, terminal);
  data.terminals = table.set(data.terminals, id, terminal.value);
  if (fields.exitStatus) followTerminal(tx, data, terminal.value);
}

function decodeOutput(data: OpenSession, id: string, output: Output): string {
  if ("text" in output) return output.text;
  const [text, rest] = decodeUtf8((recall(data, "partialCharacter", id) ?? "") + output.bytes);
  remember(data, "partialCharacter", id, rest === "" ? undefined : rest);
  return text;
}

function replaceOutput(
  data: OpenSession,
  terminal: Editor<Terminal>,
  edit: Edit<Output>,
  resetsTruncated: boolean,
): void {
  if (edit.op === "keep") return void terminal.edit("output", edit);
  const { id, output, epoch } = terminal.value;
  remember(data, "partialCharacter", id, undefined);
  terminal.set("output", edit.op === "set" ? decodeOutput(data, id, edit.value) : "", edit.rule, edit.op);
  if (terminal.value.output === output) return;
  terminal.set("epoch", epoch + 1, "output-replaced").set("droppedChars", 0, "output-replaced");
  if (resetsTruncated) terminal.set("truncated", false, "output-replaced");
}

function keepWithinLimit(tx: Transaction, data: OpenSession, terminal: Editor<Terminal>): void {
  const { id, output, droppedChars } = terminal.value;
  const limit = Math.floor(tx.state.settings.limits.terminalChars);
  if (droppedChars + output.length <= limit) return;
  // The cut depends on the total alone, and not on where the chunks were split.
  const piece = Math.ceil(limit / DROPS_PER_LIMIT);
  let cut = Math.ceil((droppedChars + output.length - limit) / piece) * piece - droppedChars;
  if (cut <= 0) return;
  if ((output.codePointAt(cut - 1) ?? 0) > 0xffff) cut++;
  // A slice keeps all of its string alive, which is too much when most of it is dropped.
  const rest = cut > limit ? [output.slice(cut, cut + 1), output.slice(cut + 1)].join("") : output.slice(cut);
  terminal
    .set("output", rest, "limit-exceeded")
    .set("droppedChars", droppedChars + cut, "limit-exceeded")
    .set("truncated", true, "limit-exceeded");
  const message = `The output of terminal ${quote(id)} passed limits.terminalChars (${limit}), so its start is dropped.`;
  diagnose(tx, "limit-exceeded", message, `terminal ${data.id} ${id}`);
}
