import { expect, test } from "vitest";
import { fold, snapshot } from "../../src/index.js";
import {
  agent,
  call,
  endTurn,
  filesIn,
  fixtures,
  output,
  patch,
  prompt,
  readEvents,
  request,
  result,
  say,
  v1,
} from "../wire.js";
import { named } from "./recorded.js";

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

test.each(
  filesIn(new URL("recordings/", fixtures), ".jsonl").filter((file) => /claude.*subagent/.test(file)),
)("in %s a call's parentId names a call of its session, or is null", (file) => {
  for (const { toolCalls } of snapshot(fold(readEvents(new URL(`recordings/${file}`, fixtures)))).sessions) {
    const known = [null, ...toolCalls.map(({ id }) => id)];
    expect(toolCalls.filter(({ parentId }) => !known.includes(parentId))).toEqual([]);
  }
});

test.each([
  ["a code fence", { name: "Agent", rawInput: input }, "```\nAsync agent launched successfully.\n```"],
  ["a call without a name", { rawInput: { subagent_type: "general" } }, "Async agent launched successfully."],
])("a launch note in the content alone is no result, also in %s", (_, fields, note) => {
  const launched = [call("a", fields), patch("a", { status: "completed", content: [output(note)] })];
  expect(v1(request(1, "session/load"), ...launched, result(1)).tasks).toMatchObject([
    { status: "unknown", result: null },
  ]);
});

test("a message that is restated under another id shows once, but not across a call, in a replay or for another agent", () => {
  const [streamed, whole] = [[say("Do", "a"), say("ne", "a")], say("Done", "b")];
  const count = (...events) => v1(...events).said.filter((said) => said === "agent: Done").length;
  expect(count(prompt(1), ...streamed, whole)).toBe(1);
  expect(count(prompt(1), ...streamed, call("t"), whole)).toBe(2);
  expect(count(request(1, "session/load"), ...streamed, whole)).toBe(2);
  expect(count(named("other"), prompt(1), ...streamed, whole)).toBe(2);
  expect(count(prompt(1), say("Done", "a"), whole, say("Done", "c"))).toBe(3);
});
