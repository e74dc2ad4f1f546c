import type { Script } from "../../builders/script.js";
import { casesOf, type Case, type Draft } from "../case.js";
import { OUTCOME, settled, WORKING } from "./outcomes.js";

export function start(s: Script, taskId = "T", runId = "a"): Script {
  return s.delegate(taskId, "child").run("child", runId, { status: "running", taskId });
}

function finish(s: Script, runId: string, result: string): Script {
  return s.run("child", runId, { status: "completed", result });
}

function runThrough(s: Script, runId: string, result: string): Script {
  return finish(s.run("child", runId, { status: "running" }), runId, result);
}

const DRAFTS: readonly Draft[] = [
  {
    name: "a task with one run ends with it",
    rule: "task-settled",
    fields: OUTCOME,
    steps(s, expect) {
      start(s);
      expect({ id: "T", ...WORKING });
      finish(s, "a", "FINAL");
      expect({ id: "T", ...settled("FINAL") });
    },
  },
  {
    name: "a task does not settle on its first run while another is queued",
    rule: "task-working",
    fields: OUTCOME,
    steps(s, expect) {
      finish(start(s).run("child", "b", { status: "queued" }), "a", "HANDOFF");
      expect({ id: "T", ...WORKING, hasPendingRuns: true });
      runThrough(s, "b", "FINAL");
      expect({ id: "T", ...settled("FINAL"), hasPendingRuns: false });
    },
  },
  {
    name: "a follow-up is a new task, whose handoff is not its result either",
    rule: "task-working",
    fields: OUTCOME,
    steps(s, expect) {
      const first = { id: "T", ...settled("FIRST") };
      start(finish(start(s), "a", "FIRST"), "U", "b").run("child", "c", { status: "queued" });
      finish(s, "b", "HANDOFF").run("child", "c", { status: "running" });
      expect(first, { id: "U", ...WORKING, follows: "T" });
      finish(s, "c", "FINAL");
      expect(first, { id: "U", ...settled("FINAL") });
    },
  },
  {
    name: "a task fails when its last run does",
    rule: "task-settled",
    fields: OUTCOME,
    steps(s, expect) {
      finish(start(s).run("child", "b", { status: "queued" }), "a", "HANDOFF");
      s.run("child", "b", { status: "running" }).run("child", "b", { status: "failed", result: "BROKEN" });
      expect({ id: "T", ...settled("BROKEN", "failed") });
    },
  },
  {
    name: "the run that ends last gives the result, whatever the queue's order",
    rule: "task-settled",
    fields: OUTCOME,
    steps(s, expect) {
      start(s).run("child", "b", { status: "queued" }).run("child", "c", { status: "queued" });
      runThrough(finish(s, "a", "A"), "c", "C");
      expect({ id: "T", ...WORKING });
      runThrough(s, "b", "B");
      expect({ id: "T", ...settled("B") });
    },
  },
  {
    name: "a removed run neither keeps its task open nor gives its outcome",
    rule: "task-settled",
    fields: OUTCOME,
    steps(s, expect) {
      finish(start(s).run("child", "b", { status: "queued" }), "a", "A").run("child", "b", {
        status: "cancelled",
      });
      expect({ id: "T", ...settled("A") });
    },
  },
  {
    name: "a held run keeps no task open, and opens a follow-up when it is released",
    rule: "follow-up",
    fields: OUTCOME,
    strict: true,
    steps(s, expect) {
      finish(start(s).run("child", "b", { status: "queued", held: true }), "a", "A");
      expect({ id: "T", ...settled("A") });
      s.run("child", "b", { status: "running", held: false });
      expect({ id: "T", ...settled("A") }, { id: "b", ...WORKING, follows: "T" });
    },
  },
  {
    name: "a task waits until its child has the results of its own tasks",
    rule: "task-waiting",
    fields: OUTCOME,
    strict: true,
    steps(s, expect) {
      start(s).host({ type: "task.delegated", taskId: "N", sessionId: "child", childId: "grandchild" });
      finish(s.run("grandchild", "n", { status: "running", taskId: "N" }), "a", "A");
      s.run("grandchild", "n", { status: "completed", result: "NESTED" });
      expect({ id: "T", ...WORKING, workState: "waiting_for_children" }, { id: "N", ...settled("NESTED") });
      s.host({ type: "task.delivered", taskId: "N" });
      expect({ id: "T", ...settled("A") }, { id: "N" });
    },
  },
  {
    name: "a result is owed from when the task settles until the parent has it",
    rule: "delivery-owed",
    fields: ["delivery"],
    strict: true,
    steps(s, expect) {
      start(s).host({ type: "task.acknowledged", taskId: "T" });
      expect({ id: "T", delivery: null });
      finish(s, "a", "A");
      expect({ id: "T", delivery: "pending" });
      s.host({ type: "task.delivered", taskId: "T" });
      expect({ id: "T", delivery: "delivered" });
    },
  },
  {
    name: "a cancelled task stays cancelled when its run ends",
    rule: "task-cancelled",
    fields: ["status", "delivery"],
    strict: true,
    steps(s, expect) {
      finish(start(s).host({ type: "task.cancelled", taskId: "T" }), "a", "LATE");
      expect({ id: "T", status: "cancelled", delivery: "disposed" });
    },
  },
];

export function hostTaskCases(): Case[] {
  return casesOf("tasks", null, DRAFTS).map((hostCase) => ({ ...hostCase, needs: "host" as const }));
}
