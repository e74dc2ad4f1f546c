import type { AcpEvent } from "@acp-fold/core";
import { scenario, type Script } from "@acp-fold/core/testing";

const CHILD = "child";

function hostEvents(write: (s: Script) => void): AcpEvent[] {
  return scenario(write, { sessionId: "parent", handshake: false }).events(2);
}

/** A new task, whose first run queues a second one a second later. */
function delegate(s: Script, taskId: string, title: string, [first, second]: [string, string]): void {
  s.delegate(taskId, CHILD, title).run(CHILD, first, { taskId, status: "running" });
  s.wait(1000).run(CHILD, second, { status: "queued" });
}

function handOff(s: Script, from: string, to: string): void {
  s.run(CHILD, from, { status: "completed", result: `HANDOFF-${from}` }).run(CHILD, to, {
    status: "running",
  });
}

function finish(s: Script, runId: string): void {
  s.run(CHILD, runId, { status: "completed", result: `FINAL-${runId}` });
}

export const followUp = hostEvents((s) => {
  delegate(s, "task-1", "Survey the code", ["A", "B"]);
  handOff(s.wait(1000), "A", "B");
  finish(s.wait(4000), "B");
  s.wait(1000).host({ type: "task.delivered", taskId: "task-1" });

  delegate(s.wait(1000), "task-2", "Follow-up: fix what you found", ["C", "D"]);
  handOff(s.wait(1000), "C", "D");
  // The parent looks, five seconds into the follow-up.
  s.wait(3000).host({ type: "task.acknowledged", taskId: "task-2" });
  finish(s.wait(11_000), "D");
  s.wait(1000).host({ type: "task.delivered", taskId: "task-2" });
});

export const held = hostEvents((s) => {
  delegate(s, "task-1", "Migrate the schema", ["A", "B"]);
  s.wait(1000).run(CHILD, "B", { held: true });
  finish(s.wait(2000), "A");
  s.wait(1000).host({ type: "task.delivered", taskId: "task-1" });
  s.wait(3000).run(CHILD, "B", { held: false, status: "running" });
  finish(s.wait(4000), "B");
});

export const removed = hostEvents((s) => {
  delegate(s, "task-1", "Migrate the schema", ["A", "B"]);
  finish(s.wait(3000), "A");
  s.wait(2000).run(CHILD, "B", { status: "cancelled" });
});

export const reordered = hostEvents((s) => {
  delegate(s, "task-1", "Migrate the schema", ["A", "B"]);
  s.wait(1000).run(CHILD, "C", { status: "queued" });
  handOff(s.wait(1000), "A", "C");
  handOff(s.wait(4000), "C", "B");
  finish(s.wait(5000), "B");
});
