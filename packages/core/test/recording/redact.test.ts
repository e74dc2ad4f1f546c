import { expect, test } from "vitest";
import { fold } from "../../src/index.js";
import { readRecording, redact } from "../../src/recording/index.js";
import { agent, call, client, fixture, FIXTURES, prompt } from "./traffic.js";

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

test("returns the conversation itself as it is", () => {
  const usage = agent({ id: 1, result: { stopReason: "end_turn", usage: { totalTokens: 3 } } });
  for (const event of [prompt(1, "my password is x"), call("t", { rawInput: { env: { A: "b" } } }), usage]) {
    expect(redact(event)).toBe(event);
  }
});

test("real recordings fold to the same state once redacted", () => {
  for (const name of FIXTURES) {
    const { events } = readRecording(fixture(name));
    expect(fold(events.map(redact)), name).toEqual(fold(events));
  }
});
