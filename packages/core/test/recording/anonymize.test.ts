import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import * as agents from "../../src/agents/index.js";
import { withIncluded } from "../../src/extensions/built-in.js";
import { fold, listSessions, snapshot, snapshotSession } from "../../src/index.js";
import { protocol } from "../../src/recording/anonymize/vocabularies/protocol.js";
import { wordsIn } from "../../src/recording/anonymize/vocabulary.js";
import { anonymize, createAnonymizer, readRecording, redactRecording } from "../../src/recording/index.js";
import { filesIn, fixtures } from "../wire.js";
import { expectAnonymous } from "./anonymize-suite.js";
import { agent, call, client, fixture, FIXTURES, prompt, say, update } from "./traffic.js";

const updateOf = (event) => anonymize([event])[0].message.params.update;

test.each(
  ["recordings/", "agents/"].flatMap((folder) =>
    filesIn(new URL(folder, fixtures), ".jsonl").map((file) => folder + file),
  ),
)("%s folds to the same entities and statuses, with no word left", (file) =>
  expectAnonymous(readRecording(readFileSync(new URL(file, fixtures), "utf8")).events),
);

test.each(FIXTURES.filter((name) => /mixed|subagent|mcp/.test(name)))(
  "%s, cut in two by a saved session, folds the same too",
  (name) => {
    const { events } = readRecording(fixture(name));
    const state = fold(events.slice(0, -3));
    const saved = listSessions(state)
      .slice(0, 1)
      .map(({ id }) => snapshotSession(state, id));
    expectAnonymous([
      ...saved.map((snapshot) => ({ from: "host", message: { type: "session.restored", snapshot } })),
      ...events.slice(-3),
    ]);
  },
);

test("equal strings and keys get equal placeholders, and kinds and times stay", () => {
  const rawInput = { mine: "mine", path: "/a", line: 7, truncated: true, cwd: null, text: "" };
  const event = { ...call("t", { title: "/a", kind: "read", rawInput }), at: 5 };
  expect(redactRecording([event], createAnonymizer())).toEqual({
    events: [
      {
        ...call(
          "anon2",
          {
            title: "anon3",
            kind: "read",
            rawInput: { anon4: "anon4", path: "anon3", line: 0, truncated: true, cwd: null, text: "" },
          },
          "anon1",
        ),
        at: 5,
      },
    ],
    removed: 7,
  });
});

const PIN = 482913;
const form = (pin) => ({ mode: "form", requestedSchema: { properties: { pin } } });

test.each([
  ["a form's answer", client({ id: 3, result: { action: "accept", content: { code: PIN, exitCode: PIN } } })],
  [
    "a form's default",
    agent({ id: 3, method: "elicitation/create", params: form({ default: PIN, enum: [PIN] }) }),
  ],
  ["a tool's input", call("t", { rawInput: { id: PIN, cost: { amount: PIN }, locations: [{ line: PIN }] } })],
  ["a tool's output", call("t", { rawOutput: { type: "Buffer", data: [PIN], exit_code: PIN } })],
  ["a bare output", call("t", { rawOutput: PIN })],
  [
    "_meta",
    call("t", {
      _meta: { code: PIN, acme: { totalTokens: PIN }, claudeCode: { toolResponse: { size: PIN } } },
    }),
  ],
  ["an error's data", agent({ id: 1, error: { code: -32602, message: "No", data: { code: PIN } } })],
  ["an unknown method", agent({ method: "_acme/pay", params: { amount: PIN, id: PIN, value: [PIN] } })],
  ["the event itself", { ...say("Hi"), user: PIN, at: `${PIN}` }],
])("a number goes from %s", (_, event) => {
  expect(JSON.stringify(anonymize([event]))).not.toContain(PIN);
});

test("a number goes from a tool's input in a saved session, also as text", () => {
  const saved = snapshotSession(
    fold([call("t", { rawInput: { line: PIN, code: "4829" }, _meta: { code: PIN } })]),
    "s",
  );
  const events = anonymize([{ from: "host", message: { type: "session.restored", snapshot: saved } }]);
  expect(JSON.stringify(events)).not.toContain("4829");
});

test("the protocol's numbers stay, also in a batch", () => {
  const messages = [
    agent({ id: 7, error: { code: -32602 } }),
    agent({ id: 8, method: "fs/read_text_file", params: { line: 3, limit: 20 } }),
    agent({ method: "elicitation/create", params: { requestId: 5, ...form({ minimum: 1, maxLength: 6 }) } }),
  ].map(({ message }) => message);
  const numbersIn = (value) => JSON.stringify(value).match(/(?<=:)-?\d+/g);
  expect(numbersIn(anonymize([{ from: "agent", message: messages }]))).toEqual(numbersIn(messages));
});

test.each([
  agent({ id: 7, method: "_acme/pay", params: { limit: 4417, cost: { amount: 4417 }, exitCode: 4417 } }),
  agent({ id: 7, method: "mcp/message", params: { params: { args: { cost: { amount: 4417 } } } } }),
  update({ sessionUpdate: "acme_card", size: 4417, used: 4417 }),
])("a number goes where the protocol's key has another's meaning, case %#", (event) => {
  const [{ message }] = anonymize([event]);
  expect(JSON.stringify(message)).not.toContain("4417");
  expect(message.id).toBe(event.message.id);
});

test("a word of the protocol goes where it is the user's own, and so does a time", () => {
  expect(updateOf(say("delete")).content.text).toMatch(/^anon\d$/);
  const time = "2026-01-02T03:04:05Z";
  const info = updateOf(update({ sessionUpdate: "session_info_update", updatedAt: time, title: time }));
  expect(info).toMatchObject({ updatedAt: time, title: expect.stringMatching(/^anon/) });
});

test("an unknown method goes, and is still an extension's", () => {
  expect(anonymize([agent({ method: "_acme/launch" })])).toEqual([agent({ method: "_anon1" })]);
});

test("a line that is not JSON, and a value nested without end, leave nothing", () => {
  const deep = JSON.parse(`${"[".repeat(1e4)}"mine"${"]".repeat(1e4)}`);
  expect(
    JSON.stringify(anonymize([{ from: "agent", message: "mine" }, call("t", { rawInput: deep })])),
  ).not.toContain("mine");
});

const WAKE = "Delegated task job-7 (Fix (all) [our] billing) [failed]:\nThe ledger is locked";
const delegated = [
  client({ id: 1, method: "session/new", params: { cwd: "/", mcpServers: [{ name: "my.t3" }] } }),
  agent({ id: 1, result: { sessionId: "s" } }),
  call("t", {
    title: "my_t3_delegate_task",
    status: "completed",
    rawOutput: JSON.stringify({ taskId: "job-7", childThreadId: "kid", status: "running" }),
  }),
];
const userChunk = (text) => update({ sessionUpdate: "user_message_chunk", content: { type: "text", text } });

test.each([
  ["a prompt", [prompt(2, WAKE)]],
  ["chunks", WAKE.match(/[^]{1,4}/g).map(userChunk)],
])("a task that JSON text opens and a wake in %s ends keeps its status", (_, wake) => {
  expectAnonymous([...delegated, ...wake]);
  expect(snapshot(fold(anonymize([...delegated, ...wake]))).tasks).toMatchObject([{ status: "failed" }]);
});

test("every method and update kind that a built-in extension handles stays", () => {
  const events = withIncluded(Object.values(agents))
    .flatMap(({ on, words }) => Object.keys({ ...on, ...words?.on }))
    .map((method) => agent({ method }));
  expect(anonymize(events)).toEqual(events);
});

test("the protocol's vocabulary is that of the SDK's schemas", () => {
  const [keys, words] = [new Set(), new Set()];
  const collect = (key, value) => {
    if (key === "properties" && !value.type?.length) for (const name in value) keys.add(name);
    if (["const", "enum", "x-method"].includes(key))
      for (const word of [value].flat()) if (typeof word === "string") words.add(word);
    return key === "not" || key === "default" ? null : value;
  };
  for (const name of ["v1/schema", "v1/schema.unstable", "v2/schema", "v2/schema.unstable"])
    JSON.stringify(createRequire(import.meta.url)(`@agentclientprotocol/sdk/schema/${name}.json`), collect);
  expect([new Set(wordsIn(protocol.keys)), new Set(wordsIn(protocol.words))]).toEqual([keys, words]);
});

test("a text that is streamed and then sent whole is still its own copy", () => {
  const pieces = ["All twelve ", "tests pass."].map((piece) => say(piece));
  const [first, second, whole] = anonymize([...pieces, call("t"), say("All twelve tests pass.")]).flatMap(
    ({ message }) => message.params.update.content?.text ?? [],
  );
  expect([whole, first + second]).toEqual([first + second, expect.stringMatching(/^(anon\d+){2}$/)]);
});
