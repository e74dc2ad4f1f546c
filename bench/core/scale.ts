import {
  createStore,
  fold,
  listChangedFiles,
  type AcpEvent,
  type HostMessage,
  type Store,
} from "@acp-fold/core";
import type { Observable } from "rxjs";
import { workloads } from "../workloads.mjs";
import { parse, updateLine, withReduce } from "./folds.js";
import {
  collectGarbage,
  cpuTime,
  median,
  microseconds,
  race,
  type Row,
  type Section,
  type Workload,
} from "./measure.js";

const UPDATES = 5000;

const row = (few: number, many: number): Row => ({ Few: microseconds(few), Many: microseconds(many) });

function amongEvents(workload: Workload): () => Row {
  return () => {
    const many = workloads[workload](1_000_000);
    const few = many.slice(0, 100_000);
    const time = race({ few: () => withReduce(few) });
    return row(time("few") / few.length, cpuTime(() => withReduce(many)) / many.length);
  };
}

function among(few: number, many: number, updates: (count: number) => () => unknown): () => Row {
  return () => {
    const time = race({ few: updates(few), many: updates(many) });
    return row(time("few") / UPDATES, time("many") / UPDATES);
  };
}

const host = (message: HostMessage): AcpEvent => ({ from: "host", message });

function runUpdates(count: number): () => unknown {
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

/** With the tree and the parent's tasks subscribed. */
function besideSubagents(line: (n: number) => string): (count: number) => () => unknown {
  return (count) => {
    const spawned = Array.from({ length: count }, (_, n) =>
      updateLine({ sessionUpdate: "subagent_update", sessionId: `child-${n}`, state: { state: "running" } }),
    );
    const start = withReduce(spawned);
    const lines = Array.from({ length: UPDATES }, (_, n) => line(n));
    return () => {
      const store = createStore(start);
      store.tree$.subscribe();
      store.tasks$("s").subscribe();
      for (const each of lines) store.dispatch(parse(each));
    };
  };
}

/** An event of the last 200 turns of a session, each of which has notices, a call and an answer. */
function amongTurns(follow: (store: Store) => Observable<unknown>): () => Row {
  const turn = (id: number): string[] => [
    JSON.stringify({
      from: "client",
      message: {
        id,
        method: "session/prompt",
        params: { sessionId: "s", prompt: [{ type: "text", text: "Look" }] },
      },
    }),
    ...Array<string>(4).fill(updateLine({ sessionUpdate: "notice", severity: "info", title: "Retrying" })),
    updateLine({ sessionUpdate: "tool_call", toolCallId: `c${id}`, title: "Read", status: "completed" }),
    ...Array<string>(4).fill(
      updateLine({ sessionUpdate: "agent_message_chunk", content: { type: "text", text: "A word" } }),
    ),
    JSON.stringify({ from: "agent", message: { id, result: { stopReason: "end_turn" } } }),
  ];
  const after = (count: number): number => {
    const turns = Array.from({ length: count }, (_, id) => turn(id));
    const store = createStore(withReduce(turns.slice(0, -200).flat()));
    const lines = turns.slice(-200).flat();
    follow(store).subscribe();
    collectGarbage();
    return cpuTime(() => lines.forEach((line) => store.dispatch(parse(line)))) / lines.length;
  };
  return () => {
    const rounds = Array.from({ length: 3 }, () => ({ few: after(500), many: after(5000) }));
    return row(median(rounds.map(({ few }) => few)), median(rounds.map(({ many }) => many)));
  };
}

export const scale: Section = {
  subject: "One event",
  rows: {
    "Of claudeV1, among 100,000 and 1,000,000": amongEvents("claudeV1"),
    "Of chatV2, among 100,000 and 1,000,000": amongEvents("chatV2"),
    "With `transcript$(s, { last: 20 })`, among 500 and 5,000 turns": amongTurns((store) =>
      store.transcript$("s", { last: 20 }),
    ),
    "With `conversation$(s, { last: 20 })`, the same": amongTurns((store) =>
      store.conversation$("s", { last: 20 }),
    ),
    "With `listChangedFiles` selected, the same": amongTurns((store) =>
      store.select((state) => listChangedFiles(state, "s")),
    ),
    "An update to a task, among 10 and 10,000": among(10, 10_000, runUpdates),
    "Another session's usage, among 300 and 3,000 subagents": among(
      300,
      3000,
      besideSubagents((n) => updateLine({ sessionUpdate: "usage_update", used: n, size: 1e6 }, "other")),
    ),
    "A subagent's title, among 300 and 3,000": among(
      300,
      3000,
      besideSubagents((n) =>
        updateLine({ sessionUpdate: "subagent_update", sessionId: "child-5", title: `Step ${n}` }),
      ),
    ),
  },
};
