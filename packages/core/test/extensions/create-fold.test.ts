import { firstValueFrom, last, of } from "rxjs";
import { expect, test } from "vitest";
import * as agents from "../../src/agents/index.js";
import * as core from "../../src/index.js";
import { createHistory, createRecorder, optionsOf, readRecording } from "../../src/recording/index.js";
import { mockAgent } from "../../src/testing/index.js";
import { agent, call, filesIn, fixtures, host, readEvents } from "../wire.js";

const { createFold, listDiagnostics, listToolCalls, snapshot } = core;
const { claude, codex, gemini, t3code } = agents;
const small = createFold({ agents: [claude] });
const json = (value) => JSON.parse(JSON.stringify(value));

const geminis = call("read_file__1");
const nameIn = (state) => listToolCalls(state, "s")[0].name;

test.each([
  ["recordings/claude-agent-acp/", claude],
  ["recordings/codex-acp/", codex],
  ["recordings/opencode/", agents.opencode],
  ["agents/kilo/", agents.opencode],
  ...Object.entries(agents)
    .map(([name, one]) => [`agents/${name}/`, one])
    .filter(([folder]) => filesIn(fixtures, ".jsonl").some((file) => file.startsWith(folder))),
])("one export is all that %s needs", (folder, one) => {
  const { fold } = createFold({ agents: [one, t3code] });
  for (const file of filesIn(new URL(folder, fixtures), ".jsonl")) {
    const events = readEvents(new URL(file, new URL(folder, fixtures)));
    expect(JSON.stringify(snapshot(fold(events))), file).toBe(JSON.stringify(snapshot(core.fold(events))));
  }
});

test("with every agent, in any order, it is the entry's own fold", () => {
  expect(createFold({ agents: Object.values(agents).reverse() }).initialState()).toEqual(core.initialState());
});

test("each of a fold's functions knows its agents alone", async () => {
  const statesOf = async ({ initialState, reduce, step, fold, foldEvents, createStore, restore }) => {
    const store = createStore();
    store.dispatch(geminis);
    return [
      reduce(initialState(), geminis),
      step(initialState(), geminis).state,
      fold([geminis]),
      await firstValueFrom(of(geminis).pipe(foldEvents(), last())),
      store.getState(),
      reduce(restore(snapshot(core.initialState())), geminis),
    ];
  };
  expect((await statesOf(small)).map(nameIn)).toEqual(Array(6).fill(null));
  expect((await statesOf(createFold({ agents: [gemini] }))).map(nameIn)).toEqual(Array(6).fill("read_file"));
});

test("a state is JSON, and keeps its agents in another fold's functions, a history and a recorder", () => {
  expect(nameIn(core.reduce(json(small.initialState()), geminis))).toBeNull();
  expect(nameIn(small.reduce(json(core.initialState()), geminis))).toBe("read_file");
  expect(nameIn(core.fold([geminis], core.initialState(optionsOf(small.initialState()))))).toBeNull();
  const store = small.createStore();
  const recorder = createRecorder(store);
  store.dispatch(geminis);
  for (const history of [recorder, createHistory([geminis], small.initialState())])
    expect(nameIn(history.stateAt(0))).toBeNull();
});

test("a snapshot takes the agents of the fold that restores it, which says whose data it cannot keep up", () => {
  expect(nameIn(core.reduce(core.restore(snapshot(small.initialState())), geminis))).toBe("read_file");
  const spent = { sessionId: "s", meteringUsage: [{ unit: "credit", value: 1 }] };
  const state = core.fold([agent({ method: "_kiro.dev/metadata", params: spent })]);
  const saved = host({ type: "session.restored", snapshot: core.snapshotSession(state, "s") });
  for (const restored of [small.restore(snapshot(state)), small.fold([saved])])
    expect(listDiagnostics(restored)).toMatchObject([
      { code: "extension-missing", message: expect.stringMatching(/kiro.*createFold/) },
    ]);
  expect(listDiagnostics(core.restore(snapshot(state)))).toEqual([]);
});

test("without takes the name of what an agent brings", () => {
  const printed = call("t", { _meta: { terminal_output: { data: "x" } } });
  const terminals = (without) =>
    core.listTerminals(small.fold([printed], small.initialState({ without })), "s");
  expect([terminals([]).length, terminals(["zed"]).length]).toEqual([1, 0]);
});

test.each([
  ['no option "agent"', () => createFold({ agent: [claude] })],
  ["must be an object with some of agents", () => createFold([claude])],
  ["agents.0 did not come from defineExtension", () => createFold({ agents: ["claude"] })],
  ['no option "extension"', () => small.initialState({ extension: [] })],
  ['no option "extension"', () => core.restore(snapshot(core.initialState()), { extension: [] })],
  ['no option "limits.depht"', () => core.initialState({ limits: { depht: 1 } })],
  ['no option "dialect.v1nulls"', () => core.initialState({ dialect: { v1nulls: "clear" } })],
  ['no option "onerror"', () => core.tap(new TransformStream(), core.createStore(), { onerror() {} })],
  ['no option "maxEvent"', () => createRecorder(core.createStore(), { maxEvent: 1 })],
  ['no option "maps"', () => readRecording("", { maps: String })],
  ['no option "stict"', () => mockAgent([], { stict: true })],
  ["fold must be given a state", () => core.fold([], { extensions: [] })],
  ["foldEvents must be given a state", () => small.foldEvents({ extensions: [] })],
  ["reset must be given a state", () => core.createStore().reset(snapshot(core.initialState()))],
  ['no option "scheduler"', () => core.createStore(undefined, { scheduler: setTimeout })],
  ["createStore must be given a state", () => core.createStore({ extensions: [] })],
])("a mistake in the options is refused: %s", (cause, mistake) => {
  expect(mistake).toThrow(TypeError);
  expect(mistake).toThrow(cause);
});
