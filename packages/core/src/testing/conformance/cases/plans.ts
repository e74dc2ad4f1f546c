import type { JsonObject, ProtocolVersion } from "../../../index.js";
import type { Script } from "../../builders/script.js";
import { casesAbout, type Case, type Sketch } from "../case.js";

const step = (content: string, status = "pending"): JsonObject => ({ content, status, priority: "medium" });

function items(s: Script, planId: string, ...entries: JsonObject[]): Script {
  return s.update({ sessionUpdate: "plan_update", plan: { type: "items", planId, entries } });
}

const REPLACED = {
  rule: "replace",
  demand: "Each update has all of a checklist's entries, and the client replaces it whole.",
  see: { 1: "Plan", 2: "PlanItems" },
  fields: ["entries"],
} as const;

const BOTH: readonly Sketch[] = [
  {
    ...REPLACED,
    name: "a plan's update replaces its entries, and drops those that it lacks",
    steps(s, expect) {
      s.plan([
        ["Look", "pending"],
        ["Fix", "pending"],
        ["Test", "pending"],
      ]);
      s.plan([
        ["Test", "in_progress"],
        ["Look", "completed"],
      ]);
      expect({ entries: [step("Test", "in_progress"), step("Look", "completed")] });
    },
  },
  {
    ...REPLACED,
    name: "an empty checklist empties the plan",
    steps(s, expect) {
      s.plan([["Look", "pending"]]);
      expect({ entries: [step("Look")] });
      s.plan([]);
      expect({ entries: [], presence: "optional" });
    },
  },
];

/** v1 has these updates too, but sends them only to a client that asks for them. */
const ONLY_V2: readonly Sketch[] = [
  {
    name: "plans with different ids are different plans",
    rule: "replace",
    demand: "An update replaces the plan with its planId, and no other.",
    see: "PlanUpdate",
    steps(s, expect) {
      items(items(items(s, "a", step("A")), "b", step("B")), "a", step("A", "completed"));
      expect({ id: "a", entries: [step("A", "completed")] }, { id: "b", entries: [step("B")] });
    },
  },
  {
    name: "a plan that changes its type keeps nothing of the old one",
    rule: "replace",
    demand: "An update replaces the whole plan, even if its type changes.",
    see: "PlanUpdate",
    fields: ["content"],
    steps(s, expect) {
      items(s, "a", step("A"));
      s.update({ sessionUpdate: "plan_update", plan: { type: "markdown", planId: "a", content: "# Plan" } });
      expect({ id: "a", entries: [], content: "# Plan" });
    },
  },
  {
    name: "a removal takes away its own plan and no other",
    rule: "plan-removed",
    demand: "A removal names its plan, and one for an unknown id is ignored.",
    see: "PlanRemoved",
    steps(s, expect) {
      items(s, "a", step("A")).update({ sessionUpdate: "plan_removed", planId: "other" });
      expect({ id: "a", entries: [step("A")] });
      s.update({ sessionUpdate: "plan_removed", planId: "a" });
      expect();
    },
  },
];

export function planCases(version: ProtocolVersion): Case[] {
  return casesAbout("plans", "plans", version, version === 1 ? BOTH : [...BOTH, ...ONLY_V2]);
}
