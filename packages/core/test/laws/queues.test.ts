import assert from "node:assert/strict";
import fc from "fast-check";
import { describe, it } from "vitest";
import { listDiagnostics, listOwedDeliveries, type Task } from "../../src/index.js";
import { check, timeout } from "./check.js";
import { action, Orchestrator, type Action } from "./orchestrator.js";

const actions = fc.array(action, { maxLength: 80, size: "max" });

function play(list: readonly Action[], afterEvent: (host: Orchestrator) => void = () => {}) {
  const host: Orchestrator = new Orchestrator(() => afterEvent(host));
  for (const next of list) host.act(next);
  host.drain();
  assert.deepEqual(listDiagnostics(host.store.getState()), []);
  return host;
}

const isSettled = ({ workState }: Task) => workState === "result_available";

describe("over random queues", { timeout }, () => {
  it("no task has a result while one of its runs is executing, or queued and not held", () => {
    check(100, actions, (list) => {
      play(list, (host) => {
        for (const run of host.runs) {
          if (run.status !== "running" && (run.status !== "queued" || run.held)) continue;
          const task = host.ownerOf(run);
          assert(task, `${run.runId} belongs to no task`);
          assert(
            !isSettled(task) && task.result === null,
            `${task.id} is ${task.status} while ${run.runId} is ${run.status}`,
          );
        }
      });
    });
  });

  it("a settled task never changes, but for its delivery", () => {
    check(100, actions, (list) => {
      const settled = new Map<string, Task>();
      play(list, ({ tasks }) => {
        const now = new Map(tasks.map((task) => [task.id, { ...task, delivery: null }]));
        for (const [id, then] of settled) assert.deepEqual(now.get(id), then);
        for (const [id, task] of now) if (isSettled(task)) settled.set(id, task);
      });
    });
  });

  it("each result is owed to its parent once, also across restarts from a snapshot", () => {
    check(100, actions, (list) => {
      const wasOwed = new Set<string>();
      let owed = new Set<string>();
      const { tasks, woken } = play(list, ({ store }) => {
        const now = new Set(listOwedDeliveries(store.getState()).map(({ id }) => id));
        for (const id of now) {
          assert(owed.has(id) || !wasOwed.has(id), `${id} is owed a second time`);
          wasOwed.add(id);
        }
        owed = now;
      });
      for (const task of tasks) {
        const wakes = woken.filter(({ id }) => id === task.id).map(({ result }) => result);
        const isWaived =
          wakes.length === 0 && (task.delivery === "acknowledged" || task.delivery === "disposed");
        assert(isSettled(task), `${task.id} is still ${task.workState} with nothing left to run`);
        assert(wasOwed.has(task.id) || task.delivery === "disposed", `${task.id} was never owed`);
        if (!isWaived) assert.deepEqual(wakes, [task.result], `${task.id} did not wake its parent once`);
      }
    });
  });
});
