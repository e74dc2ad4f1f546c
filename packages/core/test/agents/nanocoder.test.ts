import { expect, test } from "vitest";
import { listChangedFiles } from "../../src/index.js";
import { call, patch, request, result, v1 } from "../wire.js";
import { recorded, testTruths } from "./recorded.js";

testTruths("nanocoder");

test("an edit that was refused has changed no file", () => {
  const { state, session } = recorded("nanocoder", "tool-error");
  expect(listChangedFiles(state, session.id)).toEqual([]);
});

test("its question is an elicitation", () => {
  const { elicitations, session } = recorded("nanocoder", "question");
  expect(elicitations).toMatchObject([
    { message: "Which colour?", toolCallId: "call_ask", status: "accepted" },
  ]);
  expect(session.permissions).toEqual([]);
});

test("a task keeps its title while its call counts tokens", () => {
  const launch = call("a", {
    title: "explore: Count",
    rawInput: { subagent_type: "explore", description: "Count" },
  });
  expect(v1(launch, patch("a", { title: "explore • 2k tokens" })).tasks).toMatchObject([{ title: "Count" }]);
});

test("a replay has its plan only in the calls that wrote it", () => {
  const written = call("t", {
    title: "write_tasks",
    status: "completed",
    rawInput: { tasks: [{ title: "Read" }] },
  });
  expect(v1(request(1, "session/load"), written, result(1)).session.plans).toMatchObject([
    { entries: [{ content: "Read", status: "pending" }] },
  ]);
});
