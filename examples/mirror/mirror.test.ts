import {
  createStore,
  fold,
  initialState,
  listMessages,
  reduce,
  snapshot,
  textOf,
  withoutCredentials,
} from "@acp-fold/core";
import { expect, test } from "vitest";
import {
  agent,
  answer,
  ask,
  client,
  filesIn,
  fixtures,
  prompt,
  readEvents,
  result,
  say,
} from "../../packages/core/test/wire.js";
import { receiveMirror, serveMirror } from "./mirror.js";

/** Connects a window through JSON text, as a socket would, and keeps all that crossed. */
function connect(main, window = createStore()) {
  const crossed = [];
  const connection = serveMirror(main, (message) => {
    crossed.push(JSON.stringify(message));
    receiveMirror(window, JSON.parse(crossed.at(-1)));
  });
  return { window, crossed, drop: () => connection.unsubscribe() };
}

const expectSame = (window, main) => expect(snapshot(window.getState())).toEqual(snapshot(main.getState()));
const recordings = new URL("recordings/", fixtures);
const EVENTS = readEvents(new URL("claude-agent-acp/v2/mixed.jsonl", recordings));

test("a window that joins in mid-turn has the same state from then on", () => {
  const main = createStore();
  const half = EVENTS.length >> 1;
  main.dispatchAll(EVENTS.slice(0, half));
  const { window } = connect(main);
  for (const event of EVENTS.slice(half)) {
    main.dispatch(event);
    expectSame(window, main);
  }
});

test("a window that reconnects catches up, and its subscriptions go on", () => {
  const main = createStore();
  const { window, drop } = connect(main);
  const texts = [];
  window
    .select((state) => textOf(listMessages(state, "s")[0]?.content ?? []))
    .subscribe((text) => texts.push(text));
  main.dispatch(say("One"));
  drop();
  main.dispatchAll([say(" two"), say(" three")]);
  connect(main, window);
  main.dispatch(say(" four"));
  expect(texts).toEqual(["", "One", "One two three", "One two three four"]);
  expectSame(window, main);
});

test("a window follows a reset", () => {
  const main = createStore(fold(EVENTS));
  const { window } = connect(main);
  main.reset(initialState());
  expectSame(window, main);
});

test("no secret reaches a window, whenever it joins", () => {
  const secret = [{ name: "KEY", value: "SECRET" }];
  const mcpServers = [
    { name: "local", command: "server", args: ["--key=SECRET"], env: secret },
    { name: "remote", type: "http", url: "https://example.com/SECRET", headers: secret },
  ];
  const send = (id, method, params) => ({ id, method, params: { ...params, _meta: { key: "SECRET" } } });
  const events = [
    client(send(1, "authenticate", { methodId: "key" })),
    result(1),
    client(send(2, "session/new", { cwd: "/w", mcpServers })),
    result(2, { sessionId: "s" }),
    client([
      send(3, "session/load", { sessionId: "s", cwd: "/w", mcpServers }),
      send(4, "providers/set", { headers: secret }),
    ]),
    result(3),
    client(send(8, "session/new", { cwd: "/w", mcpServers })),
    agent({ id: 8, error: { code: -32602, message: "Invalid params", data: { json: { mcpServers } } } }),
    {
      from: "client",
      message: JSON.stringify({ params: { mcpServers: [{ env: secret }] }, method: "session/new" }),
    },
    { from: "client", message: { body: send(9, "session/new", { mcpServers }) } },
    agent({ id: 9, error: { code: -32602, message: "Invalid params", data: mcpServers } }),
    client({ id: 10, method: "session/new", params: JSON.stringify({ mcpServers }) }),
    { ...client({ id: 11, method: "_acme/connect", params: { apiKey: "SECRET" } }), user: "SECRET" },
    prompt(5),
    ask(6, "terminal/create", { command: "ls", env: secret }),
    answer(6, { terminalId: "t" }),
    ask(7, "elicitation/create", { mode: "form", message: "Password?" }),
    answer(7, { action: "accept", content: { password: "SECRET" } }),
  ];
  const main = createStore();
  const mirrors = events.map((event) => {
    const mirror = connect(main);
    main.dispatch(event);
    return mirror;
  });
  for (const { window, crossed } of mirrors) {
    expect(crossed.join()).not.toContain("SECRET");
    expectSame(window, main);
  }
});

test("every recording folds the same without its secrets", () => {
  for (const file of filesIn(recordings, ".jsonl")) {
    const events = readEvents(new URL(file, recordings));
    const mirrored = events.reduce(
      (state, event) => reduce(state, withoutCredentials(event, state)),
      initialState(),
    );
    expect(snapshot(mirrored), file).toEqual(snapshot(fold(events)));
  }
});
