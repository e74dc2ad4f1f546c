import { createStore, initialState, listSessions, type AcpState, type Store } from "@acp-fold/core";
import { workloads } from "../workloads.mjs";
import { parse, updateLine, withReduce } from "./folds.js";
import { milliseconds, race, ratio, type Row, type Section } from "./measure.js";

const ROWS = 30_000;
/** About as many events as one frame of a fast replay holds. */
const FRAME_EVENTS = 1000;

function dispatching(
  lines: readonly string[],
  subscribe: (store: Store) => unknown,
  isScheduled = false,
  start: AcpState = initialState(),
): () => void {
  return () => {
    const flushes: (() => void)[] = [];
    const store = createStore(start, { schedule: isScheduled ? (flush) => flushes.push(flush) : undefined });
    subscribe(store);
    for (const [index, line] of lines.entries()) {
      store.dispatch(parse(line));
      if (index % FRAME_EVENTS === 0) flushes.pop()?.();
    }
    store.complete();
  };
}

function versusNone(
  linesOf: () => string[],
  subscribe: (store: Store, sessionId: string) => unknown,
  isScheduled = false,
): () => Row {
  return () => {
    const lines = linesOf();
    const sessionId = listSessions(withReduce(lines.slice(0, 20)))[0]?.id ?? "";
    const time = race(
      {
        none: dispatching(lines, () => {}),
        some: dispatching(lines, (store) => subscribe(store, sessionId), isScheduled),
      },
      5,
    );
    return {
      base: `${milliseconds(time("none"))} with no subscriber`,
      ratio: ratio(time("some"), time("none")),
    };
  };
}

const rowEach = (): string[] =>
  Array.from({ length: ROWS }, (_, n) =>
    updateLine({
      sessionUpdate: "agent_message_chunk",
      messageId: `m${n}`,
      content: { type: "text", text: "A row" },
    }),
  );
const claude = (): string[] => workloads.claudeV1(100_000);

/** The same events among 300 subagents and among 3,000, with the tree and the parent's tasks subscribed. */
function amongSubagents(line: (n: number) => string): () => Row {
  const among = (count: number): (() => void) => {
    const spawned = Array.from({ length: count }, (_, n) =>
      updateLine({ sessionUpdate: "subagent_update", sessionId: `child-${n}`, state: { state: "running" } }),
    );
    const lines = Array.from({ length: 20_000 }, (_, n) => line(n));
    const subscribe = (store: Store): unknown => [store.tree$.subscribe(), store.tasks$("s").subscribe()];
    return dispatching(lines, subscribe, false, withReduce(spawned));
  };
  return () => {
    const time = race({ few: among(300), many: among(3000) }, 5);
    return { base: `${milliseconds(time("few"))} among 300`, ratio: ratio(time("many"), time("few")) };
  };
}

const lastRows = (store: Store, id: string): unknown => store.timeline$(id, { last: 200 }).subscribe();
const allRows = (store: Store, id: string): unknown => store.timeline$(id).subscribe();

export const windows: Section = {
  title: "Long lists in a store",
  rows: {
    "30,000 rows, the last 200": versusNone(rowEach, lastRows),
    "30,000 rows, all, with schedule": versusNone(rowEach, allRows, true),
    "30,000 rows, all": versusNone(rowEach, allRows),
    "claudeV1, the last 200 rows": versusNone(claude, lastRows),
    "claudeV1, the last 20 exchanges": versusNone(claude, (store, id) =>
      store.conversation$(id, { last: 20 }).subscribe(),
    ),
    "3,000 subagents, another session's usage": amongSubagents((n) =>
      updateLine({ sessionUpdate: "usage_update", used: n, size: 1e6 }, "other"),
    ),
    "3,000 subagents, one's title": amongSubagents((n) =>
      updateLine({ sessionUpdate: "subagent_update", sessionId: "child-5", title: `Step ${n}` }),
    ),
  },
};
