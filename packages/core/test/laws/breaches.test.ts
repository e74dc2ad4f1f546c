import { expect, it } from "vitest";
import { listConversation, listTasks, reduce } from "../../src/index.js";
import { call, failure, prompt, request, say, state, v1, v2 } from "../wire.js";

// The shrunk form of each breach that the laws have found, so that it stays mended whatever the generators write.

it("a failed replay leaves another session's list of tasks the same object", () => {
  const subagent = { rawInput: { subagent_type: "Explore" } };
  const before = v1(
    call("a", subagent),
    call("b", subagent, "other"),
    request(1, "session/load"),
    say("Half"),
  ).state;
  const after = reduce(before, failure(1));
  expect(listTasks(after, "s")).toHaveLength(1);
  expect(listTasks(after, "other")).toHaveLength(1);
  expect(listTasks(after, "other")).toBe(listTasks(before, "other"));
});

it("a conversation of one waiting prompt stays the same object when the session's fields change", () => {
  const before = v2(prompt(1)).state;
  const exchanges = listConversation(before, "s");
  expect(exchanges).toHaveLength(1);
  expect(listConversation(reduce(before, state("idle", { stopReason: "end_turn" })), "s")).toBe(exchanges);
});
