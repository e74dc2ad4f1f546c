import type { OpenSession, Transaction } from "../../editing/transaction.js";
import { NONE } from "../../model/json.js";
import { all, find } from "../../state/lists.js";
import { recall } from "../../state/session-data.js";
import { editMessage, findMessage } from "../messages/fold.js";
import { MESSAGE } from "../../entities/message.js";
import { remember, setNotes } from "../../editing/sessions.js";
import { findRow, moveRows, openTurnIndex } from "../../editing/timeline.js";
import { findToolCall } from "../../entities/tool-call.js";
import { firstPrompt, repeats, type Piece } from "./pieces.js";

/** Without an older history, only being sent again shows that a message before the first prompt was live. */
export function noteEarlyMessages(data: OpenSession): void {
  for (const { key, id } of all(data, MESSAGE)) if (id !== null) remember(data, "early", key, "");
}

export function restartEarlyMessage(tx: Transaction, data: OpenSession, { role, id }: Piece): void {
  const message = role && typeof id === "string" ? findMessage(data, role, id) : undefined;
  if (!message || recall(data, "early", message.key) === undefined) return;
  remember(data, "early", message.key, undefined);
  editMessage(tx, data, message).set("content", NONE, "replay-raced").save();
  const row = findRow(data, "message", message.key);
  if (row) moveRows(tx, data, [row], row.turn, "replay-raced");
}

/** Whether a piece belongs to a replay that the next prompt overtook. The first that does not ends the doubt. */
export function isLateRepeat(tx: Transaction, data: OpenSession, piece: Piece): boolean {
  const { role, id = null, content } = piece;
  const { lateReplay, openPrompts } = data.notes;
  const message = role && findMessage(data, role, id);
  const prompt = openPrompts[0] && find(data, MESSAGE, openPrompts[0].messageKey);
  let isRepeat = lateReplay === "seen";
  if (role === "user") {
    const isEcho = repeats(piece, prompt);
    isRepeat = !isEcho && (isRepeat || repeats(piece, firstPrompt(data)));
    // A history that this state has not seen is shown late, which is better than lost as an echo.
    if (!isEcho && !isRepeat) setNotes(data, { absorbsEcho: false });
  } else if (role || id !== null) {
    const key = role ? repeats(piece, message) && message?.key : id !== null && findToolCall(data, id)?.key;
    isRepeat &&= !!key && findRow(data, role ? "message" : "toolCall", key)?.turn !== openTurnIndex(data);
  }
  setNotes(data, { lateReplay: isRepeat ? "seen" : "none" });
  if (isRepeat && message) editMessage(tx, data, message).keep("content", content, "replay-late");
  return isRepeat;
}
