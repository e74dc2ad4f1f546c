import { spawnSync } from "node:child_process";
import { createStore, fold, sessionUpdate } from "@acp-fold/core";
import { expect, test } from "vitest";
import { scriptCommand } from "../client/spawn.js";
import { DEMO_AGENT } from "../demo-agent/command.js";
import { fillIn } from "./form.js";
import { logIn } from "./login.js";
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

test("a rejected call fails, and a question without an answer is dismissed", () => {
  const { stdout } = run(["--protocol=1", ...quickAgent], "first\n2\nsecond\n");
  expect(stdout).toMatch(
    /> first[^>]*> "hello".*✗ npm test failed.*> second.*npm test (failed|cancelled).*did not run the tests.\n$/s,
  );
});

test.each(["1", "2"])(
  "in v%s it signs in through the agent's form, asks again after a failure, and goes on",
  (version) => {
    const input = ["1", "", "1", "Ada", "9", "2", "Is greet safe to change?", "1", ""].join("\n");
    const { status, stdout, stderr } = run([`--protocol=${version}`, ...quickAgent, "--locked"], input);
    const [signIn, name, plan] = [
      "Sign in:  [1] With a name",
      "Sign in to the demo. Name:",
      "Sign in to the demo. Plan:  [1] free  [2] team",
    ];
    expect(stderr.split("\n").slice(0, 8)).toEqual([
      "Authentication required",
      signIn,
      name,
      "The form was not filled in.",
      signIn,
      name,
      plan,
      plan,
    ]);
    expect({ status, stdout }).toEqual({ status: 0, stdout: ALLOWED });
  },
);

test("a form's values have the types that its schema asks for", async () => {
  const properties = {
    age: { type: "integer" },
    sure: { type: "boolean" },
    note: { type: "string" },
    tags: { type: "array", items: { enum: ["a", "b", "c"] } },
  };
  const lines = ["3", "2", "", "1 3"];
  const values = await fillIn(async () => lines.shift(), { url: null, requestedSchema: { properties } });
  expect(values).toEqual({ age: 3, sure: false, tags: ["a", "c"] });
});

test("a login of the terminal type runs the agent's own command, with its arguments and variables", async () => {
  const script = "process.exit(process.argv[1] === 'login' && process.env.HOW === 'device' ? 0 : 1)";
  const authMethods = [
    { type: "terminal", id: "t", name: "In a terminal", args: ["login"], env: { HOW: "device" } },
  ];
  const store = createStore();
  store.dispatch({ from: "agent", message: { id: 0, result: { protocolVersion: 1, authMethods } } });
  store.dispatch({
    from: "agent",
    message: { method: "auth/status_update", params: { state: "unauthenticated" } },
  });
  const lines = ["1"];
  const user = { ask: async () => lines.shift(), standBack: (login) => login() };
  expect(await logIn(store, {}, user, [node, "-e", script])).toBe("restart");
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
