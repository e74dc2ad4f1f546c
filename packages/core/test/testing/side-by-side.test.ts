import { expect, it } from "vitest";
import { compareReducer, scenario, sideBySide } from "../../src/testing/index.js";
import { fixtures, readEvents } from "../wire.js";
import { chatReducer } from "./chat-reducer.js";
import { plainReducer } from "./reducers.js";

const twoCalls = scenario(
  (s) => {
    s.toolCall("a", { title: "A" }).toolCall("b", { title: "B" });
    s.updateToolCall("a", { title: "A2" }).updateToolCall("b", { title: "B2" });
  },
  { handshake: false },
).events(1);

function showing(change: (calls: { id: string; title: string }[]) => object[]) {
  const plain = plainReducer();
  return {
    ...plain,
    toolCalls: (state) => change([...state.calls].map(([id, { title }]) => ({ id, title }))),
  };
}

const marks = ({ pairs }) =>
  pairs.map(({ expected, actual, diverging }) => [(expected ?? actual).id, ...diverging]);

it("marks every entity whose field is wrong at a step, in any order of steps, also if the reducer mutates", () => {
  const reducer = showing((calls) => calls.map(({ id, title }) => ({ id, title: title[0] })));
  const both = sideBySide(reducer, twoCalls);
  expect(both.divergences).toEqual(compareReducer(reducer, twoCalls));
  expect(marks(both.at(3))).toEqual([
    ["a", "title"],
    ["b", "title"],
  ]);
  expect(marks(both.at(0))).toEqual([["a"]]);
  expect(both.at(2).pairs).toMatchObject([
    {
      entity: "toolCall",
      expected: { id: "a", title: "A2" },
      actual: { id: "a", title: "A" },
      diverging: ["title"],
    },
    { expected: { id: "b", title: "B" }, actual: { id: "b", title: "B" }, diverging: [] },
  ]);
});

it("shows entities that only one side has", () => {
  const lossy = showing((calls) => calls.filter(({ id }) => id !== "a" && id !== "b"));
  expect(marks(sideBySide(lossy, twoCalls).at(3))).toEqual([
    ["a", null],
    ["b", null],
  ]);
  const inventive = showing((calls) => [...calls, { id: "ghost", title: "Boo" }]);
  const { pairs } = sideBySide(inventive, twoCalls).at(3);
  expect(pairs.at(-1)).toMatchObject({
    key: null,
    expected: undefined,
    actual: { id: "ghost" },
    diverging: [null],
  });
  expect(pairs.filter(({ diverging }) => diverging.length > 0)).toHaveLength(1);
});

it("lines messages up by role, and marks the text that was trimmed", () => {
  const events = scenario((s) => s.prompt("Hi").say("Hello", " world").endTurn()).events(1);
  const { pairs } = sideBySide(chatReducer("trims chunks"), events).at(events.length - 1);
  expect(pairs.filter(({ diverging }) => diverging.length > 0)).toMatchObject([
    {
      entity: "message",
      expected: { text: "Hello world" },
      actual: { text: "Helloworld" },
      diverging: ["text"],
    },
  ]);
});

it("says why a reducer that threw has no state, and still has the steps before", () => {
  const reducer = showing((calls) => {
    if (calls[0]?.title === "A2") throw new Error("No second titles");
    return calls;
  });
  const both = sideBySide(reducer, twoCalls);
  expect(both.at(2)).toEqual({ pairs: [], crash: "toolCalls() failed: No second titles" });
  expect(both.at(1)).toMatchObject({ pairs: [{}, {}], crash: undefined });
});

it.each(["claude-agent-acp/v1/cancel-bash", "codex-acp/v2/subagent-native"])(
  "marks nothing of a right reducer at any step of %s",
  (name) => {
    const events = readEvents(new URL(`recordings/${name}.jsonl`, fixtures));
    for (const both of [sideBySide(plainReducer(), events), sideBySide(chatReducer(), events)]) {
      const pairs = events.flatMap((_, seq) => both.at(seq).pairs);
      expect(pairs.length).toBeGreaterThan(0);
      expect(pairs.flatMap(({ diverging }) => diverging)).toEqual([]);
    }
  },
);
