import fc from "fast-check";
import {
  createStore,
  listTasks,
  restore,
  snapshot,
  type HostMessage,
  type Store,
  type Task,
} from "../../src/index.js";
import { pick } from "./generators/values.js";

type RunUpdate = Extract<HostMessage, { type: "run.updated" }>;

export interface QueuedRun {
  readonly runId: string;
  readonly childId: string;
  status: NonNullable<RunUpdate["status"]>;
  held: boolean;
}

const PARENTS = { left: "root", right: "root", grandchild: "left" };

export const action = fc.record({
  type: pick(
    "delegate",
    "delegate",
    "continue",
    "continue",
    "start",
    "start",
    "start",
    "finish",
    "finish",
    "finish",
    "hold",
    "remove",
    "cancel",
    "look",
    "wake",
    "restart",
  ),
  childId: pick("left", "left", "right", "grandchild"),
  index: fc.nat(9),
  held: pick(false, false, true),
  outcome: pick("completed", "completed", "failed", "interrupted", "cancelled"),
});
export type Action = typeof action extends fc.Arbitrary<infer Drawn> ? Drawn : never;

/** A host that owns the queues. Each child executes one run at a time, in any order. */
export class Orchestrator {
  /** The truth about the runs, kept apart from the state that is under test. */
  readonly runs: QueuedRun[] = [];
  /** Every task that its parent was woken with. */
  readonly woken: Task[] = [];
  store!: Store;
  private owed: Task[] = [];
  private readonly afterEvent: () => void;

  constructor(afterEvent: () => void) {
    this.afterEvent = afterEvent;
    this.listen(createStore());
  }

  get tasks() {
    return listTasks(this.store.getState());
  }

  /** A held run that is released after its task has settled moves to a follow-up. */
  ownerOf({ runId }: QueuedRun) {
    return this.tasks.findLast(({ runs }) => runs.some(({ id }) => id === runId));
  }

  act({ type, childId, index, held, outcome }: Action) {
    const own = this.runs.filter((run) => run.childId === childId);
    const executing = own.find(({ status }) => status === "running");
    const queue = own.filter(({ status }) => status === "queued");
    const waiting = queue[index % queue.length];
    const task = this.tasks[index % this.tasks.length];

    if (type === "delegate") {
      const taskId = `task-${this.runs.length}`;
      this.send({ type: "task.delegated", taskId, sessionId: PARENTS[childId], childId });
      this.enqueue(childId, held, taskId);
    } else if (type === "continue" && executing) this.enqueue(childId, held);
    else if (type === "start" && waiting && !executing)
      this.change(waiting, { status: "running", held: false });
    else if (type === "finish" && executing)
      this.change(executing, { status: outcome, result: `result of ${executing.runId}` });
    else if (type === "hold" && waiting) this.change(waiting, { held: !waiting.held });
    else if (type === "remove" && waiting) this.change(waiting, { status: "cancelled", held: false });
    else if (type === "cancel" && task) this.cancel(task.id);
    else if (type === "look" && task) this.settleOwed({ type: "task.acknowledged", taskId: task.id });
    else if (type === "wake") this.wake();
    else if (type === "restart")
      this.listen(createStore(restore(JSON.parse(JSON.stringify(snapshot(this.store.getState()))))));
  }

  /** Runs everything that is left, and wakes every parent. */
  drain() {
    for (const run of this.runs.toSorted(
      (a, b) => Number(b.status === "running") - Number(a.status === "running"),
    )) {
      if (run.status === "queued") this.change(run, { status: "running", held: false });
      if (run.status === "running")
        this.change(run, { status: "completed", result: `result of ${run.runId}` });
    }
    this.wake();
  }

  /** What was owed and not yet delivered is lost in a restart, and must come again. */
  private listen(store: Store) {
    this.store = store;
    this.owed = [];
    store.owedDeliveries$.subscribe((task) => this.owed.push(task));
  }

  private wake() {
    for (let task = this.owed.shift(); task; task = this.owed.shift()) {
      this.woken.push(task);
      this.send({ type: "task.delivered", taskId: task.id });
    }
  }

  /** A parent that has read or given up a result needs no wake for it. */
  private settleOwed(message: HostMessage) {
    this.send(message);
    this.owed = this.owed.filter(
      ({ id }) => this.tasks.find((task) => task.id === id)?.delivery === "pending",
    );
  }

  private cancel(taskId: string) {
    const live = this.runs.filter(({ status }) => status === "queued" || status === "running");
    // The host stops the runs of whatever the cancel reached, so they are over from this event on.
    const stopped = () =>
      live.filter((run) =>
        this.ownerOf(run)?.runs.some(({ id, status }) => id === run.runId && status === "cancelled"),
      );
    const subscription = this.store.steps$.subscribe(() =>
      stopped().forEach((run) => (run.status = "cancelled")),
    );
    this.settleOwed({ type: "task.cancelled", taskId });
    subscription.unsubscribe();
    for (const run of stopped()) this.change(run, { status: "cancelled" });
  }

  private enqueue(childId: string, held: boolean, taskId?: string) {
    const run: QueuedRun = { runId: `run-${this.runs.length}`, childId, status: "queued", held };
    this.runs.push(run);
    this.send({ type: "run.updated", ...run, taskId });
  }

  private change(run: QueuedRun, changes: Pick<RunUpdate, "status" | "held" | "result">) {
    Object.assign(run, changes);
    this.send({ type: "run.updated", runId: run.runId, childId: run.childId, ...changes });
  }

  private send(message: HostMessage) {
    this.store.dispatch({ from: "host", message });
    this.afterEvent();
  }
}
