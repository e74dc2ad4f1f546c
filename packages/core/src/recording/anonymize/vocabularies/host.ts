import type { Vocabulary } from "../vocabulary.js";

/** Host messages. */
export const host: Vocabulary = {
  keys: "childId held runId snapshot taskId",
  words: `
    connection.closed interrupted queued run.updated session.evicted session.restored task.acknowledged
    task.cancelled task.delegated task.delivered terminal.output`,
};
