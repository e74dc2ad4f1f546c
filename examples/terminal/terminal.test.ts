import { spawnSync } from "node:child_process";
import { fold, sessionUpdate } from "@acp-fold/core";
import { expect, test } from "vitest";
import { scriptCommand } from "../client/spawn.js";
import { DEMO_AGENT } from "../demo-agent/command.js";
import { drawSession } from "./view.js";

const [node, ...client] = scriptCommand(new URL("main.ts", import.meta.url));
const quickAgent = ["--", ...DEMO_AGENT, "--pace=0"];
const run = (args, input) =>
  spawnSync(node, [...client, ...args], { input, encoding: "utf8", timeout: 50_000 });

const ALLOWED = `
> Is greet safe to change?
I will read the code, find its callers and run the tests.
✓ Read greet.js completed
  export const greet = () => "hello";
✓ Task: Find the callers of greet completed
  Only main.js calls it.
✓ npm test completed
  3 tests passed
The tests pass, so greet is safe to change.
`;

test.each([
  ["the bundled agent, given no argument", []],
  ["an agent that refuses v2", [...quickAgent, "--v1-only"]],
])("the terminal client draws calls and tasks, and asks for permission, with %s", (_, args) => {
  const { status, stdout, stderr } = run(args, "Is greet safe to change?\n1\n");
  expect(stderr).toBe("Allow npm test?  [1] Allow  [2] Reject\n");
  expect(stdout).toBe(ALLOWED);
  expect(status).toBe(0);
});

test("a rejected call fails, and a question without an answer cancels the turn", () => {
  const { stdout } = run(["--protocol=1", ...quickAgent], "first\n2\nsecond\n");
  expect(stdout).toMatch(/> first[^>]*> "hello".*✗ npm test failed.*> second.*⊘ npm test cancelled\n$/s);
});

test("a command that does not exist is named", () => {
  const { status, stderr } = run(["./no-such-agent"], "");
  expect({ status, stderr }).toEqual({ status: 1, stderr: "spawn ./no-such-agent ENOENT\n" });
});

test("an agent's control characters do not reach the terminal", () => {
  const update = { sessionUpdate: "tool_call", toolCallId: "t", title: "\x1b]0;title\x07\x9b2J" };
  const state = fold([sessionUpdate({ sessionId: "s", update })]);
  expect(drawSession(state, "s")[0]).toContain("�]0;title��2J");
});
