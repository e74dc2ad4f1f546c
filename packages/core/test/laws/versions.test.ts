import assert from "node:assert/strict";
import { it } from "vitest";
import { fold, snapshot, type AcpEvent } from "../../src/index.js";
import { violations } from "../testing/schema.js";
import { check, timeout } from "./check.js";
import { conversation } from "./generators/scenarios.js";

/** Leaves out what must differ: v1 gives a prompt no id, and the two logs number their events differently. */
function outcomeOf(events: AcpEvent[]) {
  const { sessions, tasks, diagnostics } = snapshot(fold(events));
  assert.deepEqual(diagnostics, []);
  return {
    sessions: sessions.map(({ id, toolCalls, messages, terminals, permissions, turns }) => ({
      id,
      toolCalls,
      turns,
      messages: messages.map(({ role, content }) => ({ role, content })),
      terminals: terminals.map(({ command, output, exitStatus }) => ({ command, output, exitStatus })),
      permissions: permissions.map(({ toolCallId, status, optionId }) => ({ toolCallId, status, optionId })),
    })),
    tasks: tasks.map((task) => ({
      ...task,
      runs: task.runs.map(({ status, result }) => ({ status, result })),
    })),
  };
}

it("one scenario gives the same calls, messages and tasks in v1 and in v2", { timeout }, () => {
  check(50, conversation, ({ v1, v2 }) => assert.deepEqual(outcomeOf(v1), outcomeOf(v2)));
});

it("any scenario is valid traffic in both versions", { timeout }, () => {
  check(20, conversation, ({ v1, v2 }) => assert.deepEqual([violations(v1, 1), violations(v2, 2)], [[], []]));
});
