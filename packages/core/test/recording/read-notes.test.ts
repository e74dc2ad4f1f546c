import { describe, expect, test } from "vitest";
import { fold, getSession, listDiagnostics, listPermissions } from "../../src/index.js";
import { readRecording } from "../../src/recording/index.js";
import { agent, ask, client, jsonLines, prompt, say, TURN } from "./traffic.js";

const read = (records, options?) => readRecording(jsonLines(records), options);
const note = (kind, fields = {}) => ({ event: { kind, sessionId: "s", ...fields } });
const content = [{ type: "text", text: "Go" }];
const GO = client({ ...prompt(0).message, id: "log-1" });
const hello = say("Hello").message.params;

describe("a client's notes of what it did become messages", () => {
  test("a whole turn folds", () => {
    const request = {
      ...ask(0, { toolCallId: "t", title: "Run" }).message.params,
      options: [{ optionId: "yes", name: "Yes", kind: "allow_once" }],
    };
    const { events, problems } = read([
      note("mode_set", { modeId: "plan" }),
      note("prompt", { content }),
      note("session_update", { update: hello.update }),
      note("permission_request", { request, resolvedOptionId: "yes" }),
      note("prompt_result", { stopReason: "end_turn" }),
    ]);
    const state = fold(events);
    expect([problems, listDiagnostics(state)]).toEqual([[], []]);
    expect(getSession(state, "s")).toMatchObject({
      modeId: "plan",
      activity: "idle",
      stopReason: "end_turn",
    });
    expect(listPermissions(state, "s")).toMatchObject([{ status: "selected", optionId: "yes" }]);
  });

  test.each([
    [note("prompt", { text: "Go" }), GO],
    [{ session_id: "s", entry: { type: "sessionPrompt", prompt: content } }, GO],
    [note("cancel"), client({ method: "session/cancel", params: { sessionId: "s" } })],
    [
      note("set_model", { modelId: "m" }),
      client({ id: "log-1", method: "session/set_model", params: { sessionId: "s", modelId: "m" } }),
    ],
    [
      note("setConfigOption", { configId: "c", value: false }),
      client({
        id: "log-1",
        method: "session/set_config_option",
        params: { sessionId: "s", configId: "c", value: false },
      }),
    ],
  ])("%j", (record, event) => {
    expect(read([record]).events).toEqual([event]);
  });

  test.each([
    [
      note("promptResponse", { stopReason: "refusal", usage: { totalTokens: 1 } }),
      { result: { stopReason: "refusal", usage: { totalTokens: 1 } } },
    ],
    [note("prompt_error", { error: "No" }), { error: { code: -32603, message: "No" } }],
    [
      note("prompt_result", { stopReason: null, error: { code: 7, message: "No" } }),
      { error: { code: 7, message: "No" } },
    ],
  ])("%j ends the prompt of its own session", (record, outcome) => {
    const { events } = read([
      note("prompt", { content, sessionId: "other" }),
      note("prompt", { content }),
      record,
    ]);
    expect(events[2]).toEqual(agent({ id: "log-2", ...outcome }));
  });

  test("a permission that was resolved with no option is cancelled", () => {
    const { events } = read([{ ...ask(0).message.params, resolvedOptionId: null }]);
    expect(events[1]).toEqual(client({ id: "log-1", result: { outcome: { outcome: "cancelled" } } }));
  });

  test("beside the wire itself, notes add nothing", () => {
    const log = [
      ...TURN.map(({ message }) => message),
      note("prompt", { content }),
      note("prompt_result", { stopReason: "end_turn" }),
      note("idle"),
    ];
    expect(read(log)).toMatchObject({ events: TURN, problems: [], skipped: [{ count: 2 }, { count: 1 }] });
  });
});

describe("whatever is skipped is counted and named", () => {
  test("a log that is read whole has no list", () => {
    expect(read(TURN)).not.toHaveProperty("skipped");
  });

  test("text and a tool's own records, by kind and with the first line of each", () => {
    const records = [{ type: "exit" }, hello, { pid: 1, cwd: "/" }, { type: "exit" }, { method: "GET" }];
    expect(readRecording(`Log of today\n=====\n# by me\n${jsonLines(records)}`)).toMatchObject({
      problems: [],
      skipped: [
        { what: "a line of text", count: 2, line: 1 },
        { what: 'a record of the kind "exit"', count: 2, line: 4 },
        { what: 'a record with "pid", "cwd"', count: 1, line: 6 },
        { what: 'a record of the kind "GET"', count: 1, line: 8 },
      ],
    });
  });

  test("an item of a document that names a session is also a warning, once for its kind", () => {
    const items = [hello, note("rewind"), note("rewind")].map((item) => JSON.stringify(item));
    expect(readRecording(`{"meta": {"sessionId": "s"}, "events": [\n${items.join(",\n")}\n]}`)).toMatchObject(
      {
        lines: [2],
        problems: [{ line: 3, severity: "warning", message: expect.stringContaining('"rewind"') }],
        skipped: [{ count: 2, line: 3 }],
      },
    );
  });

  test("repeats, and what map leaves out", () => {
    const map = (record) => (record.drop ? undefined : record);
    expect(read([say("Hello").message, hello, { drop: true }], { map }).skipped).toEqual([
      { what: "a repeat of an update", count: 1, line: 2 },
      { what: "a record that map left out", count: 1, line: 3 },
    ]);
  });

  test("a record that is an error is not counted again", () => {
    expect(read([hello, { session_update: "plan" }])).not.toHaveProperty("skipped");
  });

  test("endless kinds make a short list that misses none", () => {
    const { skipped } = read([hello, ...Array.from({ length: 500 }, (_, n) => ({ type: `kind-${n}` }))]);
    expect(skipped).toHaveLength(21);
    expect(skipped.at(-1)).toEqual({ what: "a record of another kind", count: 480, line: 22 });
  });
});
