import { textOf } from "../../model/content.js";
import type { ContentBlock } from "../../model/values.js";
import { mayEndWakeHeader, readWakes } from "../../protocol/agents/t3code.js";
import { recall, type StoredMessage } from "../../state/session-data.js";
import { findTask } from "../../state/task-board.js";
import { showMessage } from "../../state/views.js";
import { remember, type OpenSession } from "../sessions.js";
import type { Transaction } from "../transaction.js";
import { reportDelivery } from "./endings.js";
import { settlement } from "./tools.js";
import { isSettled, updateTask } from "./update.js";

/** Reading a long message again for each chunk would be quadratic, so only a chunk that can matter does it. */
export function followUserMessage(
  tx: Transaction,
  data: OpenSession,
  message: StoredMessage,
  added: ContentBlock | undefined,
): void {
  if (recall(data, "wake", message.key) === undefined) {
    if (added && !mayEndWakeHeader(textOf([added]))) return;
    if (readWakes(textOf(showMessage(message).content)).length === 0) return;
    remember(data, "wake", message.key, "");
  }
  readWake(tx, data, showMessage(message).content, message.key);
}

/** Reads a prompt for the results of its session's tasks. `messageKey` is given for one that comes in chunks. */
export function readWake(
  tx: Transaction,
  data: OpenSession,
  content: readonly ContentBlock[],
  messageKey: string | null,
): void {
  for (const { taskId, title, status, result } of readWakes(textOf(content))) {
    const entry = findTask(tx.state.board, taskId);
    if (entry?.task.source !== "delegated" || entry.task.sessionId !== data.id) continue;
    const { task, notes } = entry;
    if (!isSettled(task)) {
      if (notes.origin !== "tools") continue;
      const { runs } = settlement(tx, entry, status, result);
      const update = { runs, title: title ?? task.title, delivery: "delivered" } as const;
      updateTask(tx, entry, { ...update, notes: { reportedWaiting: false, wakeMessage: messageKey } });
    } else if (messageKey !== null && messageKey === notes.wakeMessage) {
      const last = task.runs.at(-1);
      if (last) updateTask(tx, entry, { runs: task.runs.with(-1, { ...last, result }) }, "trailing-text");
    } else reportDelivery(tx, entry, "delivered");
  }
}
