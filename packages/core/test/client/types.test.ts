import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  createStore,
  getItem,
  listConversation,
  listFields,
  listPendingRequests,
  listPickers,
  requestFor,
  restore,
  snapshot,
} from "../../src/index.js";
import * as wire from "../wire.js";

const { agent, ask, call, closed, failure, prompt, request, result, say, text, update, v1, v2 } = wire;
const chunk = (content) => update("agent_message_chunk", { content });

describe("a value that belies its type", () => {
  test("loses only the field that is wrong, and that is said", () => {
    const image = { type: "image", data: "AA==", mimeType: "image/png", own: 1 };
    const { session, calls, diagnostics } = v1(
      chunk({ ...image, uri: 5, annotations: { audience: "user", priority: 1 } }),
      call("t", {
        locations: [{ path: "/a", line: "3" }],
        content: [{ type: "content", content: { ...text("x"), _meta: 1 } }],
      }),
    );
    expect(session.messages[0].content).toStrictEqual([{ ...image, annotations: { priority: 1 } }]);
    expect(calls[0].locations).toStrictEqual([{ path: "/a" }]);
    expect(calls[0].content).toStrictEqual([wire.output("x")]);
    expect(diagnostics.map(({ message }) => /without its "(\w+)"/.exec(message)[1])).toEqual([
      "audience",
      "_meta",
      "line",
    ]);
  });

  test("gets a stand-in for what it can do without", () => {
    const { session, authMethods, codes } = v2(
      agent({ id: 0, result: { protocolVersion: 2, authMethods: [{ methodId: "key", name: "Key" }] } }),
      update("available_commands_update", { availableCommands: [{ name: "go" }] }),
      wire.state("running"),
      wire.state("idle", {
        stopReason: "error",
        error: { code: 1 },
        usage: { inputTokens: 2, outputTokens: 3 },
      }),
    );
    expect(authMethods).toMatchObject([{ id: "key" }]);
    expect(session.commands).toEqual([{ name: "go", description: "" }]);
    expect(session.turns).toMatchObject([
      { error: { message: "The agent gave no reason." }, usage: { totalTokens: 5 } },
    ]);
    expect(codes).not.toContain("invalid-field");
  });

  test("is mended in an older snapshot too", () => {
    const stored = JSON.parse(readFileSync(new URL("format-1/snapshot.json", wire.fixtures), "utf8"));
    stored.sessions[0].commands = [{ name: "go", input: 5 }];
    stored.sessions[0].messages[0].content = [{ type: "resource_link", uri: "file:///a" }];
    const [session] = snapshot(restore(stored)).sessions;
    expect(session.commands).toEqual([{ name: "go", description: "" }]);
    expect(session.messages[0].content).toMatchObject([{ name: "file:///a" }]);
  });

  test("costs a form none of its questions", () => {
    const properties = { a: { enum: ["x"], title: 1 }, b: { type: "array" }, c: { type: "_map", zoom: 3 } };
    const { state } = v1(ask(1, "elicitation/create", { requestedSchema: { properties } }));
    expect(listFields(listPendingRequests(state)[0])).toMatchObject([
      { type: "string", title: "a", choices: [{ value: "x" }] },
      { type: "array", items: {} },
      { type: "_map", zoom: 3 },
    ]);
  });
});

test("a kind that ACP does not list is kept whole", () => {
  const video = { type: "video", text: { caption: "x" }, data: 1 };
  const { session, calls, codes } = v2(
    chunk(video),
    call("t", { content: [{ type: "_chart", terminalId: 1 }] }),
  );
  expect(session.messages[0].content).toEqual([video]);
  expect(calls[0].content).toEqual([{ type: "_chart", terminalId: 1 }]);
  expect(codes).toEqual([]);
});

test("a message has the time at which it began, and a replayed one has none", () => {
  const at = (event, time) => ({ ...event, at: time });
  const live = v1(at(prompt(1), 10), at(say("a"), 20), at(say("b"), 30));
  expect(live.session.messages.map((message) => message.at)).toEqual([10, 20]);
  const replayed = v1(at(request(1, "session/load"), 10), at(say("a"), 20), at(result(1), 30));
  expect(replayed.session.messages).toMatchObject([{ at: null }]);
});

describe("a prompt's block for the model alone", () => {
  const secret = { ...text("context"), annotations: { audience: ["assistant"] } };
  const send = (id, ...blocks) => request(id, "session/prompt", { prompt: blocks });
  const mixed = (id) => send(id, secret, text("go"));
  const shown = ({ state }) =>
    listConversation(state, "s").flatMap(({ rows }) => rows.map((row) => getItem(state, "s", row).content));
  const go = [text("go")];

  test.each([
    ["in v1", () => v1(mixed(1)), [go]],
    ["while it is queued", () => v1(prompt(1), mixed(2)), [go, go]],
    ["when its turn comes", () => v1(prompt(1), mixed(2), wire.endTurn(1)), [go, go]],
    ["in v2", () => v2(mixed(1), result(1, { messageId: "m" })), [go]],
    [
      "in its echo",
      () => v2(mixed(1), update("user_message", { messageId: "m", content: [secret, ...go] })),
      [go],
    ],
    ["where it is all of the prompt", () => v1(send(1, secret), say("ok"), wire.endTurn(1)), [[text("ok")]]],
  ])("is not shown %s", (_, run, expected) => expect(shown(run())).toEqual(expected));

  test("is kept for a retry", () => {
    expect(v2(mixed(1), failure(1)).session.rejectedPrompts).toMatchObject([
      { content: go, sent: [secret, ...go] },
    ]);
  });
});

describe("a picker", () => {
  const choices = ["a", "b", "c"].map((value) => ({ value, name: value }));
  const configOptions = [
    { id: "effort", name: "Effort", type: "select", currentValue: "a", options: choices },
    { id: "fast", name: "Fast", type: "boolean", currentValue: true },
  ];
  const modes = { currentModeId: "a", availableModes: ["a", "b"].map((id) => ({ id, name: id })) };
  const models = {
    currentModelId: "a",
    availableModels: ["a", "b"].map((modelId) => ({ modelId, name: modelId })),
  };
  const opened = [request(1, "session/new"), result(1, { sessionId: "s", configOptions, modes, models })];
  const requestsOf = ({ state }) =>
    listPickers(state, "s").map((picker) => requestFor(picker, picker.choices[1].value));

  test("gives the request for a choice, in its connection's version", () => {
    expect(requestsOf(v1(...opened))).toStrictEqual([
      { method: "session/set_config_option", params: { sessionId: "s", configId: "effort", value: "b" } },
      {
        method: "session/set_config_option",
        params: { sessionId: "s", configId: "fast", type: "boolean", value: false },
      },
      { method: "session/set_mode", params: { sessionId: "s", modeId: "b" } },
      { method: "session/set_model", params: { sessionId: "s", modelId: "b" } },
    ]);
    expect(requestsOf(v2(...opened))[0].params).toEqual({
      sessionId: "s",
      configId: "effort",
      type: "id",
      value: "b",
    });
  });

  test.each([0, 1, 2, 3])("number %i shows what was asked for until the request ends", (index) => {
    for (const ending of [failure(2), result(2), closed]) {
      const store = createStore(v1(...opened).state);
      const seen = [];
      store.pickers$("s").subscribe((pickers) => seen.push(pickers.map(({ pending }) => pending)));
      const { method, params } = requestsOf(v1(...opened))[index];
      for (const event of [request(2, method, params), say("Hi"), ending]) store.dispatch(event);
      const none = [null, null, null, null];
      expect(seen).toEqual([none, none.with(index, index === 1 ? false : "b"), none]);
    }
  });
});
