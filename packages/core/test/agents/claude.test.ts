import { expect, test } from "vitest";
import { agent, call, endTurn, output, patch, prompt, v1 } from "../wire.js";

const input = { description: "Count", prompt: "Count the lines." };
const helper = (fields: object = {}) => call("a", { name: "Agent", rawInput: input, ...fields });
const returns = (text: string, fields: object = {}) =>
  patch("a", { status: "completed", content: [output(text)], ...fields });
const NOTE = "Async agent launched successfully. (For the model.)";

test("an Agent call is a task without a subagent_type, and another tool with a prompt is none", () => {
  expect(v1(helper(), returns("3 lines")).tasks).toMatchObject([{ status: "completed", result: "3 lines" }]);
  expect(v1(helper({ name: "WebFetch" }), returns(NOTE)).tasks).toEqual([]);
});

test.each([
  ["its note alone, as in a replay", [helper(), returns(NOTE)]],
  [
    "its note in rawOutput",
    [helper(), patch("a", { status: "completed", rawOutput: [{ type: "text", text: NOTE }] })],
  ],
  [
    "one report that holds it all",
    [helper({ status: "completed", rawInput: { ...input, subagent_type: "x" }, content: [output(NOTE)] })],
  ],
  ["remote isolation", [helper({ rawInput: { ...input, isolation: "remote" } }), returns("Started")]],
  [
    "a mark that the next report replaces",
    [
      helper(),
      patch("a", { _meta: { claudeCode: { toolResponse: { status: "remote_launched" } } } }),
      returns("Started", { _meta: { claudeCode: { toolName: "Agent" } } }),
    ],
  ],
])("a launch is no result, known by %s", (_, events) => {
  expect(v1(prompt(1), ...events).tasks).toMatchObject([{ status: "running", result: null }]);
  expect(v1(prompt(1), ...events, endTurn(1)).tasks).toMatchObject([{ status: "unknown", result: null }]);
});

test("the SDK's own notification gives a launched task its outcome", () => {
  const message = {
    type: "system",
    subtype: "task_notification",
    tool_use_id: "a",
    status: "completed",
    summary: "3 lines",
  };
  const notified = agent({ method: "_claude/sdkMessage", params: { sessionId: "s", message } });
  expect(v1(prompt(1), helper(), returns(NOTE), endTurn(1), notified).tasks).toMatchObject([
    { status: "completed", result: "3 lines" },
  ]);
});
