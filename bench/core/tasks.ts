import { fold, type AcpEvent, type HostMessage } from "@acp-fold/core";
import { withReduce } from "./folds.js";
import { race, ratio, type Section } from "./measure.js";

const UPDATES = 20_000;

const host = (message: HostMessage): AcpEvent => ({ from: "host", message });

function updatesAmong(count: number): () => unknown {
  const tasks = Array.from({ length: count }, (_, n) => [
    host({ type: "task.delegated", taskId: `task-${n}`, sessionId: "s", childId: `child-${n}` }),
    host({ type: "run.updated", childId: `child-${n}`, runId: "a", status: "running" }),
  ]);
  const state = fold(tasks.flat());
  const lines = Array.from({ length: UPDATES }, (_, n) =>
    JSON.stringify(host({ type: "run.updated", childId: "child-5", runId: "b", held: n % 2 === 0 })),
  );
  return () => withReduce(lines, state);
}

export const tasks: Section = {
  title: "The cost of an update to one task",
  rows: {
    "run.updated": () => {
      const time = race({ few: updatesAmong(10), many: updatesAmong(10_000) });
      const each = (total: number): string => `${((total * 1000) / UPDATES).toFixed(1)} µs`;
      return {
        "among 10": each(time("few")),
        "among 10,000": each(time("many")),
        ratio: ratio(time("many"), time("few")),
      };
    },
  },
};
