import { isList } from "../model/json.js";
import { count, flag, number, text } from "../model/schemas.js";
import { comparedIn, defineShape, field, ID, oneOf, orNull, TIME, type ValueOf } from "../model/shape.js";
import { RUN_STATUSES } from "../model/status.js";
import * as table from "../state/collections/table.js";
import { growingListOf } from "../state/growing-fields.js";
import { defineEntity, type EntityOf } from "../state/kind.js";
import { show } from "../state/lists.js";

const SEQ = orNull(number, { compared: false });

export const RUN = defineShape({
  id: ID,
  status: oneOf(RUN_STATUSES),
  /** A held run waits outside the queue and does not keep its task open. */
  held: field(flag, false),
  /** What the run ended with. This may be a handoff note: the task's `result` is the one to trust. */
  result: orNull(text),
  startedAt: TIME,
  endedAt: TIME,
  /** The event at which the run started, or `null` if it never has. */
  startSeq: SEQ,
  endSeq: SEQ,
});

/** One stretch of a child's work on a task. */
export interface Run extends ValueOf<typeof RUN> {}

export const TASK = defineEntity({
  type: "task",
  list: "tasks",
  scope: "own",
  fields: {
    id: ID,
    /** The session that handed the work off. */
    sessionId: field(text, ""),
    /** The session that does the work, if it has one of its own. */
    childId: orNull(text),
    /** The id of the call that started it, if any. */
    toolCallId: orNull(text),
    title: orNull(text),
    /** The same child's task before this one. */
    follows: orNull(text),
    /** Whether it went to another agent, to a subagent inside this one, or to the background. */
    source: oneOf(["delegated", "subagent", "background"]),
    /** `unknown` where its outcome was never reported. No other final status is revised. */
    status: oneOf(RUN_STATUSES),
    /** Why it has a result, or none yet. */
    workState: oneOf(["working", "waiting_for_children", "result_available"]),
    /** What its last run ended with, once it has settled. It is never a handoff. */
    result: orNull(text),
    /** A run other than the first to start is executing, or is queued and not held. */
    hasPendingRuns: field(flag, false),
    /** Its child waits for someone to answer a question or to approve something. */
    requiresAction: field(flag, false, { since: 2 }),
    runs: growingListOf<Run>(RUN.schema, {
      compared: (runs) => isList(runs) && runs.map((run) => comparedIn(RUN, run)),
    }),
    /** For a settled `delegated` task. While it is `pending`, the parent is owed a wake. */
    delivery: orNull(oneOf(["pending", "delivered", "acknowledged", "disposed"]).schema),
    startedAt: TIME,
    endedAt: TIME,
  },
  aliases: [
    // In the session that handed it off: the key of its call, or the id of its terminal, its job or its child session.
    "call",
    "terminal",
    "job",
    "child",
    // In that child, whose id its newest task has.
    "own",
  ],
  keyOf: ({ id }) => id,
  sessionOf: ({ sessionId }) => sessionId,
  find(state, { key }): object | undefined {
    const task = table.get(state.board.tasks, key);
    return task && show(TASK, task);
  },
});

/** Work that a session handed off. It is finished when its last run is. */
export interface Task extends EntityOf<typeof TASK> {}

export type StoredTask = ValueOf<typeof TASK>;

/** What the reducer knows of a task beyond its public fields. */
export const TASK_NOTES = defineShape({
  /** Its place in the order of first appearance. */
  rank: field(count, 0),
  /** Whose reports decide it: the host, a task server's tools, a child session, or other work inside the agent. */
  origin: oneOf(["host", "tools", "session", "work"]),
  /** An end that was put to the whole task, whatever its runs and children say. */
  verdict: orNull(oneOf(["cancelled", "unknown"]).schema),
  /** The task that the parent was executing when it handed this one off. */
  parentTask: orNull(text),
  /** It closes a cycle of children, so nothing waits for it. */
  inCycle: field(flag, false),
  /** A server says that it waits for children which this state cannot see. */
  reportedWaiting: field(flag, false),
  /** Its call only launched it, so the call's completion is not its outcome. */
  detached: field(flag, false),
  /** The key of the user message that woke its parent, which may still be arriving in chunks. */
  wakeMessage: orNull(text),
  /** Its child's run has ended, and text that arrives still belongs to that run. */
  trailing: field(flag, false, { since: 3 }),
});

export type TaskNotes = ValueOf<typeof TASK_NOTES>;
