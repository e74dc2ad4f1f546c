import { quote } from "../../model/diagnostics.js";
import type { ContentBlock } from "../../model/values.js";
import { readTaskChange } from "../../protocol/agents/index.js";
import { callOutcome } from "../../protocol/call-outcome.js";
import type { TaskChange } from "../../protocol/changes.js";
import type { StoredMessage, StoredToolCall } from "../../state/session-data.js";
import { findTask, hasTasksIn } from "../../state/task-board.js";
import { showToolCall } from "../../state/views.js";
import { openSession, type OpenSession } from "../sessions.js";
import { diagnose, type Transaction } from "../transaction.js";
import { cancelTask, reportDelivery } from "./endings.js";
import { delegateTask, updateRun } from "./host.js";
import { followChildMessage } from "./subagents.js";
import { reportTask, sendToChild, stopTask } from "./tools.js";
import { followUserMessage } from "./wakes.js";
import { reportWork, taskOfWork } from "./work.js";

export { endTasksInsideAgent } from "./endings.js";
export { removeTasks, restoreTasks } from "./lifecycle.js";
export { followAnnouncement, followChildState } from "./subagents.js";
export { readWake } from "./wakes.js";
export { abandonDetached, followListed, followTerminal, followUnlisted } from "./work.js";

export function applyTaskChange(tx: Transaction, change: TaskChange): void {
  switch (change.type) {
    case "work":
      return reportWork(tx, openSession(tx, change.sessionId), change);
    case "taskReport":
      return reportTask(tx, change);
    case "taskSend":
      return sendToChild(tx, change);
    case "taskStopped":
      return stopTask(tx, change.taskId, change.status);
    case "task.delegated":
      return delegateTask(tx, change);
    case "run.updated":
      return updateRun(tx, change);
    default: {
      const { type, taskId } = change;
      const entry = findTask(tx.state.board, taskId);
      if (!entry)
        diagnose(tx, "unknown-task", `${type} was not applied, because there is no task ${quote(taskId)}.`);
      else if (type === "task.cancelled") cancelTask(tx, taskId);
      else reportDelivery(tx, entry, type === "task.delivered" ? "delivered" : "acknowledged");
    }
  }
}

/** A call has changed. It may be a task, or carry a report on one. */
export function followCall(
  tx: Transaction,
  data: OpenSession,
  call: StoredToolCall,
  before: StoredToolCall,
): void {
  const change = readTaskChange(call, before, data.id, showToolCall);
  if (change?.type === "diagnostic") diagnose(tx, change.code, change.message, change.once);
  else if (change) applyTaskChange(tx, change);
  // Its content is read only when its status moves, since a long-running call may stream a lot of it.
  const hasMoved = call.status !== before.status || call.title !== before.title;
  if (hasMoved && taskOfWork(tx, data, "call", call.key))
    reportWork(tx, data, callOutcome(showToolCall(call), data.id));
}

/** A message has changed. It may be a child's result, or a parent's wake. */
export function followMessage(
  tx: Transaction,
  data: OpenSession,
  message: StoredMessage,
  isNew: boolean,
  added?: ContentBlock,
): void {
  if (data.cursor.ownTask !== null) followChildMessage(tx, data, message, isNew);
  if (message.role === "user" && hasTasksIn(tx.state.board, `from:${data.id}`)) {
    followUserMessage(tx, data, message, added);
  }
}
