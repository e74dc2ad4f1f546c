import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readRecording } from "../../src/recording/index.js";
import { fixtures } from "../wire.js";
import { prompt, say } from "./traffic.js";

const read = (name) => readRecording(readFileSync(new URL(`editors/${name}`, fixtures), "utf8"));
const traffic = ({ events }) => events.map(({ from, message }) => ({ from, message }));
const conversation = traffic(read("vscode.log"));
/** Neither agent-shell nor toad logs its answer to a permission request. */
const unanswered = conversation.filter(({ message }) => !message.result?.outcome);

test("vscode-acp's headers are no problem", () => {
  expect(conversation).toHaveLength(17);
  expect(read("vscode.log").problems).toEqual([]);
});

test("agent-shell's log buffer gives each message once, and says what it skipped", () => {
  const log = read("acp-el.log");
  expect([traffic(log), log.problems]).toEqual([unanswered, []]);
  expect(log.skipped).toContainEqual(expect.objectContaining({ what: expect.stringContaining("raw copy") }));
});

test("agent-shell's raw chunks may hold several messages, or half of one", () => {
  const [ask, a, b] = [prompt(1), say("a"), say("b")].map(({ message }) => JSON.stringify(message));
  const entries = [
    ["OUTGOING TEXT", ask],
    ["INCOMING TEXT", `${a}\n${a}\n${b.slice(0, 40)}`],
    ["INCOMING LINE", a],
    ["INCOMING LINE", a],
    ["INCOMING TEXT", b.slice(40)],
    ["INCOMING LINE", b],
  ];
  expect(readRecording(entries.map(([label, body]) => `${label} >\n\n${body}\n\n`).join(""))).toMatchObject({
    events: [prompt(1), say("a"), say("a"), say("b")],
    problems: [],
  });
});

test("agent-shell's saved traffic gets one problem, which names the format and the way out", () => {
  expect(read("agent-shell.traffic").problems).toMatchObject([
    { message: expect.stringMatching(/Lisp.*log buffer/) },
  ]);
});

test("toad's log gives all that it has, also the lines in Python's syntax", () => {
  const log = read("toad.log");
  expect([traffic(log), log.problems]).toEqual([unanswered, []]);
});

test("Python's strings and words keep their meaning, and JSON that quotes Python is left alone", () => {
  const line = String.raw`[client] {'jsonrpc': '2.0', 'method': 'session/cancel', 'params': {'a': "it's None", 'b': 'q"\'\\n\n\x1b\u200b\U0001f600', 'c': [True, False, None, 1.5]}}`;
  expect(readRecording(line).events[0].message.params).toEqual({
    a: "it's None",
    b: `q"'\\n\n\u001b\u200b😀`,
    c: [true, false, null, 1.5],
  });
  expect(readRecording(JSON.stringify(say(line))).events).toEqual([say(line)]);
  expect(readRecording(`${line.slice(0, 90)}\n${line}`).problems).toMatchObject([
    { line: 1, severity: "error" },
  ]);
});
