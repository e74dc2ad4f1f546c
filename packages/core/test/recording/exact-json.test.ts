import { expect, test } from "vitest";
import { fold, listToolCalls, restore, snapshot } from "../../src/index.js";
import { readRecording, redactRecording, writeRecording } from "../../src/recording/index.js";
import { agent, call, client, jsonLines } from "./traffic.js";

const BIG = "1234567890123456789";
const withInput = (json) => jsonLines([call("t", { rawInput: "#" })]).replace('"#"', json);

test.each([
  `{"id":${BIG},"id_str":"${BIG}"}`,
  `[-${BIG},0,1,${BIG}0,1e+21,0.5,9007199254740992]`,
  `{"__proto__":${BIG},"#":"##${BIG}","a":"[${BIG},1]","b:${BIG},":{"c":${BIG}}}`,
])("%s is written as it was read", (json) => {
  expect(writeRecording(readRecording(withInput(json)).events)).toBe(withInput(json));
});

test("an integer that is written with .0 keeps its digits, and a fraction stays a number", () => {
  const { events } = readRecording(withInput(`[${BIG}.0, -${BIG}.00 ,${BIG}.05]`));
  expect(writeRecording(events)).toBe(withInput(`[${BIG},-${BIG},${Number(`${BIG}.05`)}]`));
});

test("digits stay beside a secret that goes, also in JSON text", () => {
  const config = (value) => `{"id":${BIG},"env":{"A":"${value}"}}`;
  const log = (value) => withInput(`[${BIG},${config(value)},${JSON.stringify(config(value))}]`);
  expect(writeRecording(redactRecording(readRecording(log("x")).events).events)).toBe(log("[redacted]"));
});

test("the state has the digits, and is still JSON", () => {
  const state = fold(readRecording(withInput(`[${BIG},9007199254740992]`)).events);
  const [{ rawInput }] = listToolCalls(restore(JSON.parse(JSON.stringify(snapshot(state)))), "s");
  expect(rawInput).toEqual([BIG, 2 ** 53]);
});

test.each([
  ["a recording", (event) => event],
  ["a log that has each message as text", ({ message }) => ({ line: JSON.stringify(message) })],
])("in %s, an answer goes to its own request", (_, write) => {
  const options = [{ optionId: "no", name: "No", kind: "reject_once" }];
  const ask = (id, toolCallId) =>
    agent({
      id,
      method: "session/request_permission",
      params: { sessionId: "s", toolCall: { toolCallId, title: toolCallId }, options },
    });
  const refusal = client({ id: 772, result: { outcome: { outcome: "selected", optionId: "no" } } });
  const log = jsonLines([ask(772, "rm"), ask(773, "ls"), refusal].map(write));
  const { events } = readRecording(log.replaceAll(":77", ":900719925474099"));
  expect(listToolCalls(fold(events), "s").map(({ status }) => status)).toEqual(["failed", "pending"]);
});
