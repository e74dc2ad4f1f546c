import { expect, test } from "vitest";
import * as core from "../../src/index.js";
import { call, client, filesIn, fixtures, host, patch, readEvents, result, say, text } from "../wire.js";

const { createStore, defineExtension, fold, initialState, reduce, restore, snapshot } = core;
const selectors = { ...core };
const LOGS = ["recordings/", "agents/"].flatMap((folder) =>
  filesIn(new URL(folder, fixtures), ".jsonl").map((file) => folder + file),
);

/** Every list and object in a value, but for those in `seen`. */
function partsOf(value, seen = new Set()) {
  const found = [];
  for (const open = [value]; open.length > 0;) {
    const part = open.pop();
    if (typeof part !== "object" || part === null || seen.has(part)) continue;
    seen.add(part);
    found.push(part);
    open.push(...Object.values(part));
  }
  return found;
}

function expectNothingShared(events, start = initialState()) {
  const sent = new Set(partsOf(events));
  const seen = new Set();
  return events.reduce((before, event) => {
    const state = reduce(before, event);
    expect(partsOf(state, seen).filter((part) => sent.has(part))).toEqual([]);
    return state;
  }, start);
}

/** What each selector gives, by its name. They are found by their names, so a new one is covered too. */
function readAll(state) {
  const sessions = core.listSessions(state).map(({ id }) => id);
  const lists = Object.keys(core).filter((name) => /^list(?!Fields)/.test(name));
  const inSessions = (read) => sessions.flatMap(read);
  const forCalls = (read) => inSessions((id) => core.listToolCalls(state, id).map((one) => read(id, one)));
  return {
    getConnection: [core.getConnection(state)],
    ...Object.fromEntries(
      lists.map((name) => [
        name,
        inSessions((id) => [selectors[name](state, id, { last: 2 }), selectors[name](state, id)]),
      ]),
    ),
    getItem: inSessions((id) => core.listTimeline(state, id).map((row) => core.getItem(state, id, row))),
    getOutput: forCalls((id, { key }) => core.getOutput(state, id, key)),
    diffsOf: forCalls((_, one) => core.diffsOf(one)),
  };
}

test.each(LOGS)("%s: the state shares nothing with its events, and what selectors give is frozen", (file) => {
  const events = readEvents(new URL(file, fixtures));
  for (const state of [expectNothingShared(events), fold(events.slice(0, events.length >> 1))])
    for (const [name, values] of Object.entries(readAll(state)))
      expect(
        values.flatMap((value) => partsOf(value)).filter((part) => !Object.isFrozen(part)),
        name,
      ).toEqual([]);
});

test.each([
  ["getSession", "s"],
  ["getToolCall", "s", "t"],
  ["getTerminal", "s", "x"],
  ["getTask", "k"],
  ["getExtension", defineExtension({ name: "acme", initial: { list: [] } }), "s"],
])("%s freezes what no list has shown yet", (name, ...args) => {
  const delegated = host({ type: "task.delegated", taskId: "k", sessionId: "s", childId: "c" });
  const state = fold([call("t", { _meta: { terminal_info: { terminal_id: "x" } } }), delegated]);
  const value = selectors[name](state, ...args);
  expect(value).toBeDefined();
  expect(partsOf(value).filter((part) => !Object.isFrozen(part))).toEqual([]);
});

test("nothing is shared with an update that waits, an extension's data or a restored snapshot", () => {
  const handle = ({ params }, { draft }) => void draft.seen.push(params);
  const acme = defineExtension({ name: "acme", initial: { seen: [] }, on: { "_acme/note": handle } });
  const events = [
    client({ id: 1, method: "session/load", params: { sessionId: "s" } }),
    say("Another"),
    result(1),
    patch("unknown", { rawInput: { path: "/a" } }),
    client({ method: "_acme/note", params: { sessionId: "s", tags: ["a"] } }),
  ];
  const state = expectNothingShared(events, fold([say("Hi")], initialState({ extensions: [acme] })));
  const saved = JSON.parse(JSON.stringify(snapshot(state)));
  const stored = new Set(partsOf(saved));
  expect(partsOf(restore(saved, { extensions: [acme] })).filter((part) => stored.has(part))).toEqual([]);
});

test("a snapshot has no part of the state that could be changed", () => {
  const state = fold(
    readEvents(new URL("recordings/claude-agent-acp/v2/mixed.jsonl", fixtures)).slice(0, 30),
  );
  const own = new Set(partsOf(state));
  expect(partsOf(snapshot(state)).filter((part) => own.has(part) && !Object.isFrozen(part))).toEqual([]);
});

test("a client may reuse its prompt", () => {
  const store = createStore();
  const blocks = [text("Hello")];
  store.dispatch(client({ id: 1, method: "session/prompt", params: { sessionId: "s", prompt: blocks } }));
  const [message] = core.listMessages(store.getState(), "s");
  blocks[0].text = "Next";
  blocks.length = 0;
  expect(message.content).toEqual([text("Hello")]);
});

test.each(["dispatch", "dispatchAll"])(
  "an event that a subscriber gives to %s may be reused at once",
  (name) => {
    const store = createStore();
    const prompt = [text("Hello")];
    const event = client({ id: 1, method: "session/prompt", params: { sessionId: "s", prompt } });
    store.connection$.subscribe(() => {
      if (prompt.length > 0) store[name](name === "dispatch" ? event : [event]);
      prompt.length = 0;
    });
    expect(core.listMessages(store.getState(), "s")[0].content).toEqual([text("Hello")]);
  },
);

test("a list of options may be reused", () => {
  const without = ["zed"];
  const state = initialState({ without });
  without.push("claude");
  expect(snapshot(state)).toEqual(snapshot(initialState({ without: ["zed"] })));
});

test("a merged _meta is the state's own, also once it is paged", () => {
  const wide = Object.fromEntries(Array.from({ length: 70 }, (_, index) => [`k${index}`, { index }]));
  const metas = [{ a: [1] }, { a: [2] }, { b: [3] }, wide, { c: [4] }, { c: [5], a: null }];
  const state = expectNothingShared([call("t"), ...metas.map((_meta) => patch("t", { _meta }))]);
  expect(core.getToolCall(state, "s", "t")?.meta).toEqual({ b: [3], ...wide, c: [5] });
});
