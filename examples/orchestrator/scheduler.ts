import { createStore, getTask, type HostMessage, type Task } from "@acp-fold/core";

/** Gives an agent a prompt, and resolves with its last words when its turn is over. */
export type RunTurn = (agent: string, prompt: string) => Promise<string>;

/**
 * Runs each agent's prompts one after another, and tells a store what it does. It never decides that a task
 * is finished: the store derives that from the runs, and says which parent is owed a result.
 */
export class Scheduler {
  /** Fed only with host messages. Each agent's connection has a store of its own. */
  readonly tasks = createStore();
  private readonly queues = new Map<string, Promise<void>>();
  private readonly children = new Set<string>();
  private readonly runTurn: RunTurn;
  private taskCount = 0;
  private runCount = 0;

  constructor(runTurn: RunTurn) {
    this.runTurn = runTurn;
    this.tasks.owedDeliveries$.subscribe((task) => {
      // The wake is queued first. If the parent is itself a child, its own task would otherwise settle
      // in the gap, with a result that has not seen this one.
      this.enqueue(task.sessionId, `Delegated task ${task.id} [${task.status}]:\n${task.result ?? ""}`);
      this.report({ type: "task.delivered", taskId: task.id });
    });
  }

  /** Hands work from one agent to another. Work for a child that has finished before is a follow-up. */
  delegate(parent: string, child: string, prompt: string): string {
    const taskId = `task-${++this.taskCount}`;
    this.children.add(child);
    this.report({ type: "task.delegated", taskId, sessionId: parent, childId: child, title: prompt });
    this.enqueue(child, prompt, taskId);
    return taskId;
  }

  /** Queues a prompt. Without `taskId`, a child's run joins the task that the child is working on. */
  enqueue(agent: string, prompt: string, taskId?: string): void {
    const run = { type: "run.updated", childId: agent, runId: `run-${++this.runCount}`, taskId } as const;
    const isChild = this.children.has(agent);
    const update = (status: "queued" | "running" | "completed" | "failed", result?: string): void => {
      if (isChild) this.report({ ...run, status, result });
      else if (status === "failed") console.error(`${agent} failed: ${result}`);
    };
    const execute = async (): Promise<void> => {
      update("running");
      try {
        update("completed", await this.runTurn(agent, prompt));
      } catch (error) {
        update("failed", String(error));
      }
    };
    this.queues.set(agent, (this.queues.get(agent) ?? Promise.resolve()).then(execute));
    update("queued");
  }

  look(taskId: string): Task | undefined {
    return getTask(this.tasks.getState(), taskId);
  }

  /** Resolves when no agent has anything left to do. */
  async drained(): Promise<void> {
    let seen;
    do {
      seen = this.runCount;
      await Promise.all(this.queues.values());
    } while (seen !== this.runCount);
  }

  private report(message: HostMessage): void {
    this.tasks.dispatch({ from: "host", message, at: Date.now() });
  }
}
