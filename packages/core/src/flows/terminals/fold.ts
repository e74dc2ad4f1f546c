import { create, edit, type Editor } from "../../editing/editor.js";
import { replaceWith, valueOf, type Edit } from "../../editing/edits.js";
import { notesOf, setNotes } from "../../editing/sessions.js";
import { isReplayed } from "../../editing/timeline.js";
import { diagnose, type OpenSession, type Transaction } from "../../editing/transaction.js";
import { seemsLive } from "../../entities/replay.js";
import { TERMINAL, type Terminal } from "../../entities/terminal.js";
import { TURN } from "../../entities/turn.js";
import { quote } from "../../model/diagnostics.js";
import { decodeUtf8 } from "../../model/utf8.js";
import { appendText } from "../../state/collections/growing.js";
import { factsOf, setFacts } from "../../state/facts.js";
import { countOf, putNew } from "../../state/lists.js";
import { followTerminal } from "../tasks/work.js";
import type { Output, TerminalChange } from "./decode.js";
import { isNewUse, renewTerminal, seenTerminal } from "./uses.js";

/** At the limit, an eighth of it is dropped at a time, since each drop copies the rest. */
const DROPS_PER_LIMIT = 8;

/** What the agent says of a terminal. Unlike the client's word, it may be replayed, and marks no start. */
export function reportTerminal(tx: Transaction, data: OpenSession, change: TerminalChange): void {
  const isInReplay = data.replay !== null && !seemsLive(data.replay);
  const mayBeNew = !isInReplay || isReplayed(data);
  if (mayBeNew && isNewUse(tx, data, change)) renewTerminal(tx, data, change.id, true);
  if (!isInReplay) return patchTerminal(tx, data, change);
  const isInDoubt = !mayBeNew && !change.isCalls && factsOf(data, TERMINAL.facts, change.id).earlierUses > 0;
  const id = isInDoubt ? seenTerminal(data, change.id) : change.id;
  if (id !== undefined) patchTerminal(tx, data, { ...change, id }, factsOf(data, TERMINAL.facts, id).retold);
}

export function patchTerminal(
  tx: Transaction,
  data: OpenSession,
  change: TerminalChange,
  retold: number | null = null,
): void {
  const terminal = edit(tx, data, TERMINAL, change.id) ?? createTerminal(tx, data, change.id);
  const { id, fields, output, added } = retold === null ? change : newsIn(data, terminal, change, retold);
  if (output) replaceOutput(data, terminal, output, fields.truncated === undefined);
  terminal.patch(fields);
  const text = added ? decodeOutput(data, id, added) : "";
  if (text !== "") terminal.append("output", appendText(terminal.value.output, text), text);
  trimOutput(tx, data, terminal);
  terminal.save();
  if (fields.exitStatus) followTerminal(tx, data, terminal.value);
}

function createTerminal(tx: Transaction, data: OpenSession, id: string): Editor<Terminal> {
  const { cancelledTerminals: cancelled } = notesOf(data);
  const cancelRequested = cancelled.includes(id);
  if (cancelRequested) setNotes(data, { cancelledTerminals: cancelled.filter((other) => other !== id) });
  putNew(data, TERMINAL.facts, id, { ...TERMINAL.facts.blank, owner: id, turns: countOf(data, TURN) });
  return create(tx, data, TERMINAL, id, { id, cancelRequested });
}

/** Of a terminal that was seen, a replay can give the rest of the output and the exit, if it had not ended. */
function newsIn(
  data: OpenSession,
  terminal: Editor<Terminal>,
  { id, fields, output, added }: TerminalChange,
  retold: number,
): TerminalChange {
  const { exitStatus, droppedChars, output: seen } = terminal.value;
  if (exitStatus !== null) {
    terminal.keep("output", null, "replay-repeats");
    return { id, fields: {} };
  }
  const restarts = output !== undefined && output.op !== "keep";
  const sent = [valueOf(output), added].map((part) => (part ? decodeOutput(data, id, part) : "")).join("");
  const start = restarts ? 0 : retold;
  setFacts(data, TERMINAL.facts, id, { retold: start + sent.length });
  const text = sent.slice(Math.max(0, droppedChars + seen.length - start));
  const exit = valueOf(fields.exitStatus);
  return { id, fields: exit ? { exitStatus: replaceWith(exit, "replay-tells") } : {}, added: { text } };
}

function decodeOutput(data: OpenSession, id: string, output: Output): string {
  if ("text" in output) return output.text;
  const { partialCharacter } = factsOf(data, TERMINAL.facts, id);
  const [text, rest] = decodeUtf8(partialCharacter + output.bytes);
  if (rest !== partialCharacter) setFacts(data, TERMINAL.facts, id, { partialCharacter: rest });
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
  setFacts(data, TERMINAL.facts, id, { partialCharacter: "" });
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
