import { describe, expect, it } from "vitest";
import { initialState, type AcpEvent, type Options } from "../../src/index.js";
import { dig } from "../../src/model/json.js";
import { checkReducer, compareReducer, scenario, type Script } from "../../src/testing/index.js";
import { fixtures, readEvents } from "../wire.js";
import { chatReducer } from "./chat-reducer.js";
import { acpFold } from "./reducers.js";
import { reloadingReducer, type Reloading } from "./reloading.js";

const RIGHT: Reloading[] = ["clears first", "swaps at the response", "ignores", "merges"];
const folding = (replay: Options["replay"]) => ({
  ...acpFold,
  initial: (options: Options) => initialState({ ...options, replay }),
});
const reasons = (...given: Parameters<typeof compareReducer<unknown>>) =>
  compareReducer(...given).map(({ reason }) => reason);

const recorded = (name: string) => readEvents(new URL(`${name}.jsonl`, fixtures));
const reopened = (name: string): AcpEvent[] => [
  ...recorded(name),
  { from: "host", message: { type: "connection.closed" } },
  ...recorded(`${name}.replay`),
];

describe.each(["recordings/claude-agent-acp/v1/mixed", "recordings/claude-agent-acp/v2/mixed"])(
  "%s and its replay",
  (name) => {
    it.each(RIGHT)("give no finding for a reducer that %s", (way) => {
      expect(reasons(reloadingReducer(way), recorded(`${name}.replay`))).toEqual([]);
      expect(reasons(reloadingReducer(way), reopened(name))).toEqual([]);
    });

    it.each(["keep", "replace"] as const)("give none for acp-fold's own %s, even if strict", (replay) => {
      expect(reasons(folding(replay), reopened(name))).toEqual([]);
      expect(reasons(folding(replay), reopened(name), { strict: true })).toEqual([]);
    });
  },
);

// v2's agents empty each message before they replay it, so only v1's can be doubled.
it("a real session and its replay give a finding for a reducer that doubles", () => {
  expect(reasons(reloadingReducer("doubles"), reopened("recordings/claude-agent-acp/v1/mixed"))).toEqual([
    expect.stringContaining("shows twice"),
  ]);
});

describe.each([1, 2] as const)("in v%i", (version) => {
  const turn = (s: Script, name: string) =>
    s.prompt(name).toolCall(name, { title: name, status: "completed" }).say(`${name} is`, " done");
  const elsewhere = scenario((s) => {
    turn(s, "Compacted").endTurn();
    turn(s, "Both").endTurn();
    s.replay(() => turn(turn(s, "Both").endTurn(), "Elsewhere").endTurn());
    s.prompt("Go on").say("Last", " word").endTurn();
  }).events(version);

  it.each(RIGHT)("a reducer that %s passes, where each account lacks a turn of the other", (way) => {
    expect(reasons(reloadingReducer(way), elsewhere)).toEqual([]);
    expect(
      checkReducer(reloadingReducer(way), { only: "replay-discards", protocolVersion: version }).failed,
    ).toEqual([]);
  });

  it("one that doubles the history or loses it fails, and so does one that spoils what comes after", () => {
    expect(reasons(reloadingReducer("doubles"), elsewhere)).toEqual([
      expect.stringContaining('"Both is done" shows twice'),
    ]);
    expect(reasons(reloadingReducer("loses"), elsewhere)[0]).toContain("but it is not there");
    const merges = reloadingReducer("merges");
    const spoils = {
      ...merges,
      messages: (state) =>
        merges.messages(state).map(({ role, text }) => ({ role, text: text.replace(" word", "word") })),
    };
    expect(compareReducer(spoils, elsewhere)).toMatchObject([{ expected: "Last word", actual: "Lastword" }]);
  });

  it("one that lists a replayed call again fails both checks", () => {
    const lists = {
      initial: (): object[] => [],
      reduce(calls: object[], { message }: AcpEvent) {
        const update = dig(message, "params", "update");
        return dig(update, "toolCallId") && dig(update, "title") ? [...calls, update] : calls;
      },
      toolCalls: (calls: object[]) => calls,
    };
    expect(compareReducer(lists, elsewhere)).toMatchObject([
      { entity: "toolCall", field: null, key: "Both" },
    ]);
    expect(checkReducer(lists, { only: "replay-discards", protocolVersion: version }).failed).toHaveLength(1);
  });

  it("what a replay that fails leaves behind is the client's choice", () => {
    const events = scenario((s) =>
      s
        .say("Old")
        .replay(() => s.say("Old"), "fails")
        .prompt("Go")
        .say("New")
        .endTurn(),
    ).events(version);
    for (const way of RIGHT) expect(reasons(reloadingReducer(way), events)).toEqual([]);
    expect(reasons(chatReducer("doubles a replay"), events)).toEqual([]);
  });
});
