import { expect, test } from "vitest";
import { call, cancel, echo, endTurn, patch, prompt, request, result, v1 } from "../wire.js";
import { recorded, testTruths } from "./recorded.js";

testTruths("omp", { "subagent-background": { tasks: [{ status: "unknown", result: null }] } });

test("an MCP call is named from its start", () => {
  expect(recorded("omp", "mcp", 10).calls[0]!.mcp).toEqual({ server: "wordbook", tool: "lookup" });
});

const launch = (...names: string[]) => call("t", { rawInput: { tasks: names.map((name) => ({ name })) } });
const job = (id: string, fields: object) => ({ id, agentSource: "bundled", ...fields });
const report = (status: string, details: object) => patch("t", { status, rawOutput: { details } });

test("each subagent of one call is a task with its own outcome", () => {
  const results = [
    job("A", { exitCode: 0, output: "3 lines" }),
    job("B", { exitCode: 1, output: "", error: "No model" }),
    job("C", { exitCode: 1, aborted: true }),
  ];
  expect(v1(prompt(1), launch("A", "B", "C"), report("completed", { results })).tasks).toMatchObject([
    { title: "A", toolCallId: "t", status: "completed", result: "3 lines" },
    { title: "B", toolCallId: "t", status: "failed", result: "No model" },
    { title: "C", toolCallId: "t", status: "cancelled" },
  ]);
});

const progress = [job("A", { status: "running" })];

test("a subagent that its call waits for is cancelled with it", () => {
  expect(v1(prompt(1), launch("A"), report("in_progress", { progress }), cancel).tasks).toMatchObject([
    { status: "cancelled" },
  ]);
});

test("a background subagent ends when the model waits for it", () => {
  const jobs = [
    {
      id: "A",
      type: "task",
      status: "completed",
      resultText: "<task-result>\n<output>\n3\n</output>\n</task-result>",
    },
  ];
  const { tasks } = v1(
    prompt(1),
    launch("A"),
    report("completed", { progress, async: { jobId: "A" } }),
    endTurn(1),
    prompt(2),
    call("hub", { status: "completed", rawOutput: { details: { jobs } } }),
  );
  expect(tasks).toMatchObject([{ status: "completed", result: "3" }]);
});

test("a reminder in a replay is no prompt", () => {
  const reminder = echo("<system-reminder>\nTwo todos are open.\n</system-reminder>", "b");
  expect(v1(request(1, "session/load"), echo("go", "a"), reminder, result(1)).said).toEqual(["user: go"]);
});
