import { expect, test } from "vitest";
import { fold, snapshot } from "../../src/index.js";
import { readRecording, redactRecording } from "../../src/recording/index.js";
import cases from "./secrets.mjs";
import { agent, call, client, fixture, FIXTURES, prompt, update } from "./traffic.js";

const redact = (event) => redactRecording([event]).events[0];
const pairs = [{ name: "KEY", value: "SECRET" }];
const withServer = (server, method = "session/new") =>
  client({ id: 1, method, params: { cwd: "/", mcpServers: [{ name: "db", ...server }] } });

test.each([
  ["an MCP server's env", withServer({ env: pairs })],
  ["an MCP server's headers, on resume", withServer({ headers: pairs }, "session/resume")],
  [
    "headers as a map",
    client({ id: 1, method: "providers/set", params: { headers: { "X-Key": "SECRET" } } }),
  ],
  ["a URL's password and token", withServer({ url: "https://me:SECRET@example.com/?a=1&api_key=SECRET" })],
  [
    "a token among arguments",
    withServer({ args: ["--token", "SECRET", "--api-key=SECRET", "DB_PASSWORD=SECRET"] }),
  ],
  ["a terminal's env", agent({ id: 1, method: "terminal/create", params: { command: "ls", env: pairs } })],
  [
    "env under _meta",
    client({ id: 1, method: "session/new", params: { _meta: { x: { env: { A: "SECRET" } } } } }),
  ],
  [
    "v1 sign-in data",
    client({ id: 1, method: "authenticate", params: { methodId: "m", _meta: { k: "SECRET" } } }),
  ],
  [
    "v2 sign-in data",
    client({ id: 1, method: "auth/login", params: { methodId: "m", _meta: { k: ["SECRET"] } } }),
  ],
  ["a token in a response", agent({ id: 1, result: { _meta: { accessToken: "SECRET" } } })],
  ["an account", agent({ method: "auth/status_update", params: { accounts: [{ label: "SECRET" }] } })],
  [
    "a message of a batch",
    { from: "client", message: [prompt(1).message, withServer({ env: pairs }).message] },
  ],
  ["a line that is not JSON", { from: "client", message: '{"env":[{"name":"KEY","value":"SECRET"' }],
  ["an argument with spaces", withServer({ args: ["--password", "a SECRET", "-e", "DB_PASS=a SECRET"] })],
  ["a short flag of the command", withServer({ command: "mysql", args: ["-u", "me", "-pSECRET"] })],
  ["env in a configuration as text", withServer({ args: [JSON.stringify({ a: { env: { B: "SECRET" } } })] })],
  ["env as a list of assignments", call("t", { rawInput: { env: ["A=SECRET"] } })],
  ["a named pair anywhere", call("t", { rawOutput: [{ name: "DB_PASSWORD", value: "SECRET" }] })],
  ["an answer to a form", client({ id: 1, result: { action: "accept", content: { password: "SECRET" } } })],
  [
    "a form's default password",
    call("t", { rawInput: { properties: { password: { type: "string", default: "SECRET" } } } }),
  ],
  ["a generated value under a doubtful name", call("t", { rawInput: { auth: "SECRET0123456789" } })],
  [
    "a password that is piped to a login",
    call("t", { title: "echo SECRET | docker login --password-stdin" }),
  ],
  [
    "a sign-in's code",
    agent({ id: 1, method: "elicitation/create", params: { mode: "url", message: "Code: SECRET" } }),
  ],
  ["a diff", call("t", { content: [{ type: "diff", path: "/.env", newText: "API_KEY=SECRET\n" }] })],
  ["a key of the event itself", { ...prompt(1), apiKey: "SECRET" }],
  ["a prompt", prompt(1, "Deploy with DEPLOY_TOKEN=SECRET please")],
  [
    "a host's result",
    { from: "host", message: { type: "run.updated", childId: "c", runId: "r", result: "API_KEY=SECRET" } },
  ],
])("removes %s, without changing the event that it is given", (_, event) => {
  const before = JSON.stringify(event);
  expect(JSON.stringify(redact(event))).not.toContain("SECRET");
  expect(JSON.stringify(event)).toBe(before);
  expect(redact(redact(event))).toEqual(redact(event));
});

test("keeps the names, and all that is not secret", () => {
  expect(redact({ ...withServer({ env: pairs, args: ["-v"] }), at: 5 })).toEqual({
    ...withServer({ env: [{ name: "KEY", value: "[redacted]" }], args: ["-v"] }),
    at: 5,
  });
  const signIn = client({ id: 1, method: "authenticate", params: { methodId: "oauth" } });
  expect(redact(signIn)).toEqual(signIn);
});

test.each(cases.secrets)("removes $name", ({ event, secret }) => {
  const { events, removed } = redactRecording([event]);
  expect(JSON.stringify(events)).not.toContain(secret);
  expect(removed).toBeGreaterThan(0);
  expect(redactRecording(events)).toEqual({ events, removed: 0 });
});

test.each(cases.keep)("keeps $name", ({ event }) => {
  expect(redact(event)).toBe(event);
});

test("a terminal's output stays base64, and keeps the bytes around a secret", () => {
  const output = (text) => ({ data: Buffer.from(text).toString("base64") });
  const terminal = (text) =>
    update({ sessionUpdate: "terminal_update", terminalId: "x", output: output(text) });
  expect(redact(terminal("é\nCI_TOKEN=abc\n😀"))).toEqual(terminal("é\nCI_TOKEN=[redacted]\n😀"));
});

test("returns an event without secrets as it is", () => {
  const usage = agent({ id: 1, result: { stopReason: "end_turn", usage: { totalTokens: 3 } } });
  const stray = { from: "agent" as const, message: "Error: Unexpected token } in JSON" };
  const table = call("t", { rawOutput: { headers: ["Name", "Age"], nextPageToken: "a1", token: 7 } });
  const choice = agent({
    id: 1,
    result: { configOptions: [{ options: [{ name: "API key", value: "key" }] }] },
  });
  for (const event of [prompt(1, "Reset my password"), usage, stray, table, choice])
    expect(redact(event)).toBe(event);
});

test("real recordings fold to the same state once redacted, but for the accounts", () => {
  const withoutAccounts = (events) => ({ ...snapshot(fold(events)), accounts: [] });
  for (const name of FIXTURES) {
    const { events } = readRecording(fixture(name));
    expect(withoutAccounts(redactRecording(events).events), name).toEqual(withoutAccounts(events));
  }
});
