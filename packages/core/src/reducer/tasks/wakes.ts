import { textOf } from "../../model/content.js";
import type { ContentBlock } from "../../model/values.js";
import { readWakes } from "../../protocol/agents/t3code.js";
import { findTask } from "../../state/task-board.js";
import type { OpenSession } from "../sessions.js";
import type { Transaction } from "../transaction.js";
import { reportDelivery } from "./endings.js";
import { settlement } from "./tools.js";
import { isSettled, updateTask } from "./update.js";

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
