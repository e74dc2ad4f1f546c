import {
  createStore,
  listSessions,
  listToolCalls,
  textOf,
  type Store,
  type TimelineRow,
} from "@acp-fold/core";
import type { Subscription } from "rxjs";
import { workloads } from "../workloads.mjs";
import { parse, updateLine, withReduce } from "./folds.js";
import { race, ratio, type Row, type Section, type Workload } from "./measure.js";

const VISIBLE_ROWS = 50;
/** About as many events as one frame of a fast replay holds. */
const FRAME_EVENTS = 1000;

type Subscribe = (store: Store, sessionId: string) => unknown;

interface Stream {
  readonly name: string;
  readonly lines: () => string[];
}

function dispatching(
  lines: readonly string[],
  subscribe: (store: Store) => unknown,
  isScheduled: boolean,
): () => void {
  return () => {
    const flushes: (() => void)[] = [];
    const store = createStore(undefined, {
      schedule: isScheduled ? (flush) => flushes.push(flush) : undefined,
    });
    subscribe(store);
    for (const [index, line] of lines.entries()) {
      store.dispatch(parse(line));
      if (index % FRAME_EVENTS === 0) flushes.pop()?.();
    }
    store.complete();
  };
}

function versusNone(stream: Stream, subscribe: Subscribe, isScheduled: boolean = false): () => Row {
  return () => {
    const lines = stream.lines();
    const sessionId = listSessions(withReduce(lines.slice(0, 20)))[0]?.id ?? "";
    const time = race({
      none: dispatching(lines, () => {}, false),
      some: dispatching(lines, (store) => subscribe(store, sessionId), isScheduled),
    });
    return { Stream: stream.name, "Against none": ratio(time("some"), time("none")) };
  };
}

function workload(name: Workload, count: number = 30_000): Stream {
  return { name: `${name}, ${count.toLocaleString("en")} events`, lines: () => workloads[name](count) };
}

const rowEach = (): string[] =>
  Array.from({ length: 30_000 }, (_, n) =>
    updateLine({
      sessionUpdate: "agent_message_chunk",
      messageId: `m${n}`,
      content: { type: "text", text: `Row ${n}` },
    }),
  );
const LOAD = JSON.stringify({
  from: "client",
  message: { id: 1, method: "session/load", params: { sessionId: "s" } },
});
const ROWS: Stream = { name: "30,000 rows", lines: rowEach };
const REPLAY: Stream = { name: "30,000 rows, replayed", lines: () => [LOAD, ...rowEach()] };

function thousandCalls(): Row {
  const stream = workload("toolCalls");
  const state = withReduce(stream.lines());
  const calls = listSessions(state)
    .flatMap(({ id }) => listToolCalls(state, id).map((call) => [id, call.id] as const))
    .slice(0, 1000);
  return versusNone(stream, (store) =>
    calls.map(([sessionId, id]) => store.toolCall$(sessionId, id).subscribe()),
  )();
}

function chatWindow(store: Store, sessionId: string): void {
  const drawn = new Map<TimelineRow, Subscription>();
  store.tasks$().subscribe();
  store.timeline$(sessionId, { last: VISIBLE_ROWS }).subscribe((rows) => {
    const visible = new Set(rows);
    for (const [row, subscription] of drawn) {
      if (visible.has(row)) continue;
      subscription.unsubscribe();
      drawn.delete(row);
    }
    for (const row of visible) if (!drawn.has(row)) drawn.set(row, store.item$(sessionId, row).subscribe());
  });
}

const allRows: Subscribe = (store, id) => store.timeline$(id).subscribe();

export const subscribers: Section = {
  subject: "Subscribers",
  rows: {
    "`timeline$(s, { last: 200 })`": versusNone(ROWS, (store, id) =>
      store.timeline$(id, { last: 200 }).subscribe(),
    ),
    "`timeline$(s)`, with a `schedule` that flushes every 1,000 events": versusNone(ROWS, allRows, true),
    "`timeline$(s)`": versusNone(ROWS, allRows),
    "`timeline$(s)`, during a replay": versusNone(REPLAY, allRows),
    "`conversation$(s, { last: 20 })`": versusNone(workload("claudeV1"), (store, id) =>
      store.conversation$(id, { last: 20 }).subscribe(),
    ),
    "The last 50 rows, their `item$`, and `tasks$`": versusNone(workload("chatV2"), chatWindow),
    "1,000 `toolCall$`": thousandCalls,
    "`toolCalls$(s)`": versusNone(workload("chatV2"), (store, id) => store.toolCalls$(id).subscribe()),
    "`item$` of a growing message, reading its last 80 characters": versusNone(
      workload("longMessage", 10_000),
      (store, id) =>
        store
          .item$(id, { type: "message", key: "agent:msg" })
          .subscribe((message) => textOf(message?.content ?? []).slice(-80)),
    ),
    "`toolCall$` of a call with a growing content list": versusNone(
      workload("longContent", 10_000),
      (store, id) => store.toolCall$(id, "call").subscribe(),
    ),
  },
};
