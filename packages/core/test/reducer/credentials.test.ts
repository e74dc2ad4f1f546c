import { describe, expect, test } from "vitest";
import {
  defineExtension,
  fold,
  getConnection,
  getExtension,
  initialState,
  snapshot,
  withoutCredentials,
} from "../../src/index.js";
import { agent, client } from "../recording/traffic.js";

const SECRET = "plum-Otter-4417";
const params = {
  cwd: "/w",
  mcpServers: [
    { name: "db", command: "server", args: ["--pin", "4417"], env: [{ name: "KEY", value: SECRET }] },
    { name: "web", type: "http", url: "https://a.example/4417", headers: [{ name: "Pin", value: "4417" }] },
  ],
  _meta: { acme: { profile: "work", apiKey: SECRET, env: { PIN: "4417" } } },
};
const REQUESTS = [
  ["session/new", params],
  ["session/load", { ...params, sessionId: "s" }],
  ["authenticate", { methodId: "key", _meta: { word: SECRET } }],
  ["auth/login", { method_id: "key", pin: 4417 }],
];
const saved = (events, options?) => JSON.stringify(snapshot(fold(events, initialState(options))));

describe.each(REQUESTS)("%s", (method, sent) => {
  const request = client({ id: 1, method, params: sent });
  const json = JSON.stringify(sent);

  test.each([
    ["as an object", { data: { error: "missing field", json: sent } }],
    ["as all its data", { data: sent }],
    ["as JSON text", { message: `Invalid params: ${json}`, data: JSON.stringify({ request: json }) }],
    ["as Python prints it", { data: { details: json.replaceAll('"', "'") } }],
    [
      "as Rust prints it",
      { message: json.replace(/"(\w+)":(\d+)?/g, (_, key, n) => `${key}: ${n ? `Some(${n})` : ""}`) },
    ],
    ["as a validator's input", { data: { errors: [{ msg: "Not a string", input: 4417 }] } }],
  ])("an error that repeats it %s leaves no credential in the state", (_, error) => {
    const text = saved([request, agent({ id: 1, error: { code: -32602, message: "Invalid", ...error } })]);
    expect(text).toContain("-32602");
    expect(text).not.toContain("4417");
  });

  test("nor does a response handler, while it waits", () => {
    const waits = defineExtension({ name: "waits", on: { [method]: { response: () => {} } } });
    expect(saved([request], { extensions: [waits] })).not.toContain("4417");
  });
});

test("an error loses a credential that it names, and keeps what explains it", () => {
  const data = { reason: "model claude-sonnet-4-5 refused", authMethods: [{ id: "key" }], retryAfter: 3 };
  const failure = agent({ id: 1, error: { code: -32000, message: `The key ${SECRET} has expired.`, data } });
  expect(getConnection(fold([client({ id: 1, method: "session/new", params }), failure])).error).toEqual({
    method: "session/new",
    code: -32000,
    message: "The key * has expired.",
    data,
  });
});

test.each([
  ["hunter2", "Wrong password: #."],
  ["p@ss:w0rd!x", "Login (#) failed in /home/me/a1"],
  ["wJa/lr7+XU/tnF==", "The key '#' is refused by session/new"],
  ["sesame", 'invalid type: string "#", expected a map'],
])("an error loses %s, in a mirror too", (value, message) => {
  const request = client({ id: 1, method: "authenticate", params: { methodId: "key", _meta: { value } } });
  const failure = agent({ id: 1, error: { code: 1, message: message.replace("#", value) } });
  const open = fold([request]);
  const crossed = [withoutCredentials(request, initialState()), withoutCredentials(failure, open)];
  expect(crossed[1].message.error.message).toBe(message.replace("#", "*"));
  expect([saved(crossed.slice(0, 1)), saved(crossed)]).toEqual([saved([request]), saved([request, failure])]);
});

test("the error of a request without credentials stays as it was sent", () => {
  const error = { code: -32603, message: "No env=x", data: { input: SECRET } };
  const request = client({ id: 1, method: "session/new", params: { cwd: "/", mcpServers: [] } });
  expect(getConnection(fold([request, agent({ id: 1, error })])).error).toMatchObject(error);
});

test.each(["session/new", "_acme/connect"])(
  "a response handler of %s gets what is no credential",
  (method) => {
    const response = ({ params: { cwd, mcpServers, _meta } }, { draft }) => {
      draft.seen = [cwd, mcpServers[1].name, mcpServers[1].type, _meta.acme];
    };
    const acme = defineExtension({ name: "acme", initial: { seen: [] }, on: { [method]: { response } } });
    const events = [client({ id: 1, method, params }), agent({ id: 1, result: { sessionId: "s" } })];
    const state = fold(events, initialState({ extensions: [acme] }));
    const vendor = { profile: "work", apiKey: "*".repeat(SECRET.length), env: { PIN: "*" } };
    expect(getExtension(state, acme, "s").seen).toEqual(["/w", "web", "http", vendor]);
  },
);

test("a diagnostic does not quote a message that came as JSON text", () => {
  expect(saved([{ from: "client", message: `{"params":{"_meta":{"key":"${SECRET}"}}}` }])).not.toContain(
    SECRET,
  );
});
