import { execFileSync } from "node:child_process";
import { listDiagnostics } from "@acp-fold/core";
import { expect, test } from "vitest";
import { scriptCommand } from "../client/spawn.js";
import { Scheduler } from "./scheduler.js";

test("the parent sees its follow-up at work, and is woken once with each final result and never with a handoff", () => {
  const [node, ...args] = scriptCommand(new URL("main.ts", import.meta.url));
  const output = execFileSync(node, [...args, "--second=250"], { encoding: "utf8", timeout: 50_000 });
  const linesOf = (who) => [...output.matchAll(new RegExp(` s  ${who} +(.*)`, "g"))].map(([, line]) => line);

  expect(linesOf("child")).toEqual(["HANDOFF-A", "FINAL-B", "HANDOFF-C", "FINAL-D"]);
  expect(linesOf("parent")).toEqual([
    "I delegated task-1.",
    'I was woken with FINAL-B, sent task-2, and five seconds later saw {"status":"running","workState":"working","result":null}.',
    "I was woken with FINAL-D.",
  ]);
  expect(linesOf("task-2")).toEqual([
    "follows: task-1",
    "status: running",
    "status: completed",
    "result: FINAL-D",
    "delivery: pending",
    "delivery: delivered",
  ]);
});

test("a child that delegates in turn gives its result only after it has read its own child's", async () => {
  const wakes = [];
  const scheduler = new Scheduler(async (agent, prompt) => {
    if (agent === "parent") return String(wakes.push(prompt));
    if (agent === "grandchild") return new Promise((resolve) => setTimeout(resolve, 0, "42"));
    if (prompt.startsWith("Delegated task")) return `It is ${prompt.split("\n")[1]}.`;
    return `Waiting for ${scheduler.delegate("child", "grandchild", "Count")}.`;
  });
  scheduler.delegate("parent", "child", "Find out");
  await scheduler.drained();

  expect(wakes).toEqual(["Delegated task task-1 [completed]:\nIt is 42."]);
  expect(listDiagnostics(scheduler.tasks.getState())).toEqual([]);
});

test("a parent is woken when its child fails", async () => {
  const wakes = [];
  const scheduler = new Scheduler(async (agent, prompt) => {
    if (agent === "child") throw new Error("It died.");
    return String(wakes.push(prompt));
  });
  scheduler.delegate("parent", "child", "Find out");
  await scheduler.drained();
  expect(wakes).toEqual(["Delegated task task-1 [failed]:\nError: It died."]);
});
