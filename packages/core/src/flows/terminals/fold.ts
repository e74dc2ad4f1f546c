import { create, edit, type Editor } from "../../editing/editor.js";
import type { Edit } from "../../editing/edits.js";
import { diagnose, type OpenSession, type Transaction } from "../../editing/transaction.js";
import { quote } from "../../model/diagnostics.js";
import { appendText } from "../../state/collections/growing.js";
import { recall } from "../../state/session-data.js";
import { remember } from "../../editing/sessions.js";
import { followTerminal } from "../tasks/work.js";
import type { Output, TerminalChange } from "./decode.js";
import { TERMINAL, type Terminal } from "../../entities/terminal.js";
import { decodeUtf8 } from "../../model/utf8.js";

/** At the limit, an eighth of it is dropped at a time, since each drop copies the rest. */
const DROPS_PER_LIMIT = 8;

export function patchTerminal(
  tx: Transaction,
  data: OpenSession,
  { id, fields, output, added }: TerminalChange,
): void {
  const terminal = edit(tx, data, TERMINAL, id) ?? create(tx, data, TERMINAL, id, { id });
  if (output) replaceOutput(data, terminal, output, fields.truncated === undefined);
  terminal.patch(fields);
  const text = added ? decodeOutput(data, id, added) : "";
  if (text !== "") terminal.append("output", appendText(terminal.value.output, text), text);
  trimOutput(tx, data, terminal);
  terminal.save();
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
  change: Edit<Output>,
  resetsTruncated: boolean,
): void {
  if (change.op === "keep") return void terminal.edit("output", change);
  const { id, output, epoch } = terminal.value;
  remember(data, "partialCharacter", id, undefined);
  terminal.set(
    "output",
    change.op === "set" ? decodeOutput(data, id, change.value) : "",
    change.rule,
    change.op === "clear" ? "clear" : "set",
  );
  if (terminal.value.output === output) return;
  terminal.set("epoch", epoch + 1, "output-replaced").set("droppedChars", 0, "output-replaced");
  if (resetsTruncated) terminal.set("truncated", false, "output-replaced");
}

function trimOutput(tx: Transaction, data: OpenSession, terminal: Editor<Terminal>): void {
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
