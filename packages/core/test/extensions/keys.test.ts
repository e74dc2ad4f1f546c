import { expect, test } from "vitest";
import { defineExtension, fold, initialState, type AcpEvent } from "../../src/index.js";
import { call, patch, prompt, result, text, update } from "../wire.js";

/** The hooks that hear the last event, of an extension whose every hook has the key `acme`. */
function heard(...events: AcpEvent[]) {
  const names: string[] = [];
  const hook = (name: string) => ({ keys: ["acme"], handle: () => void names.push(name) });
  const acme = defineExtension({
    name: "acme",
    on: { agent_message_chunk: hook("on") },
    describeChunk: hook("describeChunk"),
    describeToolCall: hook("describeToolCall"),
    onToolCall: hook("onToolCall"),
    onResponse: hook("onResponse"),
  });
  const before = fold(events.slice(0, -1), initialState({ protocolVersion: 1, extensions: [acme] }));
  names.length = 0;
  fold(events.slice(-1), before);
  return names;
}

const chunk = (meta?: object) => update("agent_message_chunk", { content: text("hi"), _meta: meta });
const wide = Object.fromEntries(Array.from({ length: 100 }, (_, index) => [`k${index}`, index]));
const BOTH = ["describeToolCall", "onToolCall"];

test("a message or a response is heard only if its _meta has the key", () => {
  expect(heard(chunk({ acme: false }))).toEqual(["on", "describeChunk"]);
  expect(heard(chunk())).toEqual([]);
  expect(heard(chunk({ goose: {}, other: { acme: 1 } }))).toEqual([]);
  expect(heard(prompt(1), result(1, { stopReason: "end_turn", _meta: { acme: 1 } }))).toEqual(["onResponse"]);
  expect(heard(prompt(1), result(1, { stopReason: "end_turn", acme: 1 }))).toEqual([]);
});

test.each(["_meta", "rawInput", "rawOutput"])(
  "a call is heard for as long as its %s has the key",
  (field) => {
    const later = patch("t", { status: "completed" });
    expect(heard(call("t", { [field]: { acme: 1 } }), later)).toEqual(BOTH);
    expect(heard(call("t", { [field]: { ...wide, acme: 1 } }), later)).toEqual(BOTH);
    expect(heard(call("t", { [field]: { other: 1 } }), later)).toEqual([]);
    expect(heard(call("t", { [field]: wide }), later)).toEqual([]);
  },
);

test("handlers with different keys are heard once each, in the order of their extensions", () => {
  const order: string[] = [];
  const extensions = [["c"], undefined, ["b", "a"], ["x"], ["a"]].map((keys) =>
    defineExtension({
      name: String(keys),
      onToolCall: { keys, handle: () => void order.push(String(keys)) },
    }),
  );
  fold([call("t", { _meta: { a: 1, b: 1 }, rawOutput: { c: 1 } })], initialState({ extensions }));
  expect(order).toEqual(["c", "undefined", "b,a", "a"]);
});

test("keys must be a list of text, on a hook that has a _meta to look at", () => {
  const define = (definition: object) => () => defineExtension({ name: "acme", ...definition });
  expect(define({ onToolCall: { keys: "acme", handle() {} } })).toThrow(/onToolCall/);
  expect(define({ onUserMessage: { keys: ["acme"], handle() {} } })).toThrow(/onUserMessage/);
});
