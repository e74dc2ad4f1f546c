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
import { parse, withReduce } from "./folds.js";
import { milliseconds, race, ratio, type Row, type Section, type Workload } from "./measure.js";

const SESSION = "sess-0123456789abcdef";
const VISIBLE_ROWS = 50;

function dispatching(lines: readonly string[], subscribe: (store: Store) => unknown): () => void {
  return () => {
    const store = createStore();
    subscribe(store);
    for (const line of lines) store.dispatch(parse(line));
  };
}

function versusNone(
  workload: Workload,
  count: number,
  prepare: (lines: string[]) => (store: Store) => unknown,
): () => Row {
  return () => {
    const lines = workloads[workload](count);
    const time = race({ none: dispatching(lines, () => {}), some: dispatching(lines, prepare(lines)) }, 5);
    return {
      stream: `${workload}, ${count.toLocaleString("en")}`,
      "no subscriber": milliseconds(time("none")),
      subscribed: ratio(time("some"), time("none")),
    };
  };
}

function thousandCalls(lines: string[]): (store: Store) => void {
  const state = withReduce(lines);
  const calls = listSessions(state).flatMap(({ id }) =>
    listToolCalls(state, id).map((call) => [id, call.id] as const),
  );
  return (store) =>
    calls.slice(0, 1000).forEach(([sessionId, id]) => store.toolCall$(sessionId, id).subscribe());
}

function chatWindow(store: Store): void {
  const drawn = new Map<TimelineRow, Subscription>();
  store.tasks$().subscribe();
  store.timeline$(SESSION, { last: VISIBLE_ROWS }).subscribe((rows) => {
    const visible = new Set(rows);
    for (const [row, subscription] of drawn) {
      if (visible.has(row)) continue;
      subscription.unsubscribe();
      drawn.delete(row);
    }
    for (const row of visible) if (!drawn.has(row)) drawn.set(row, store.item$(SESSION, row).subscribe());
  });
}

function growingMessage(read: (text: string) => unknown): (store: Store) => unknown {
  return (store) =>
    store
      .item$(SESSION, { type: "message", key: "agent:msg" })
      .subscribe((message) => read(textOf(message?.content ?? [])));
}

export const store: Section = {
  title: "A store's subscribers, and the cost of reading what grows",
  rows: {
    "1,000 toolCall$, chat": versusNone("chatV2", 100_000, thousandCalls),
    "1,000 toolCall$, calls alone": versusNone("toolCalls", 100_000, thousandCalls),
    "the last 50 rows, their item$, and tasks$": versusNone("chatV2", 100_000, () => chatWindow),
    toolCalls$: versusNone("chatV2", 100_000, () => (store) => store.toolCalls$(SESSION).subscribe()),
    "a growing message, received": versusNone("longMessage", 10_000, () =>
      growingMessage((text) => text.length),
    ),
    "a growing message, its characters read": versusNone("longMessage", 10_000, () =>
      growingMessage((text) => text.slice(-80)),
    ),
    "a growing content list": versusNone(
      "longContent",
      10_000,
      () => (store) => store.toolCall$(SESSION, "call").subscribe(),
    ),
  },
};
