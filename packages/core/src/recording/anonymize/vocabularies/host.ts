import type { Vocabulary } from "../vocabulary.js";

/** Host messages. */
export const host: Vocabulary = {
  keys: "childId held runId taskId",
  words: `
    connection.closed session.evicted task.delegated task.delivered task.acknowledged task.cancelled
    run.updated queued interrupted`,
};
