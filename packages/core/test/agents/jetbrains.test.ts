import { describe, expect, test } from "vitest";
import { getConnection } from "../../src/index.js";
import { agent, call, client, patch, prompt, request, result, run, say, update, v1 } from "../wire.js";

const air = (fields) => ({ _meta: { jetbrains: { air: fields } } });
const info = (fields) => update("session_info_update", air(fields));
const handshake = (protocolVersion, clientCapabilities: object = air({ version: 1 })) => [
  client({ id: 0, method: "initialize", params: { clientCapabilities } }),
  result(0, { protocolVersion }),
];

describe("the keys of _meta", () => {
  const reports = [
    call("t", { _meta: { claudeCode: { a: 1, b: { c: 1 }, gone: 1 } } }),
    patch("t", { _meta: { claudeCode: { b: { d: 1 }, gone: null } } }),
    info({ goal: 1 }),
    info({ other: 1 }),
  ];
  const kept = (...start) => {
    const { calls, session } = run({}, ...start, ...reports);
    return [calls[0].meta.claudeCode, session.meta.jetbrains.air];
  };

  test("they merge one level deep for a JetBrains client in v1", () => {
    expect(kept(...handshake(1))).toEqual([
      { a: 1, b: { d: 1 } },
      { goal: 1, other: 1 },
    ]);
  });

  test("they are replaced in v2, and for any other client, also one that connects later", () => {
    for (const start of [handshake(2), handshake(1, {}), [...handshake(1), ...handshake(1, {})]])
      expect(kept(...start)).toEqual([{ b: { d: 1 }, gone: null }, { other: 1 }]);
  });
});

describe("sessionFailure", () => {
  const failure = (revision, severity, title = "No quota") => ({
    sessionFailure: { id: "f", revision, severity, title },
  });
  const ended = (severity) => [
    prompt(1),
    result(1, { stopReason: "end_turn", ...air(failure(1, severity)) }),
  ];

  test("an error fails the turn that it ends, and a warning does not", () => {
    expect(v1(...ended("error")).session.turns).toMatchObject([
      { stopReason: "error", error: { message: "No quota" } },
    ]);
    expect(v1(...ended("warning")).session.turns).toMatchObject([{ stopReason: "end_turn", error: null }]);
    expect(run({ without: ["jetbrains"] }, ...ended("error")).session.stopReason).toBe("end_turn");
  });

  test("an incident is one notice, at its highest revision", () => {
    const { session } = v1(
      info(failure(1, "warning")),
      info(failure(3, "error", "Gave up")),
      info(failure(2, "warning")),
    );
    expect(session.notices).toMatchObject([{ severity: "error", title: "Gave up" }]);
  });
});

test("a plan's contentDelta appends, and an update without one replaces", () => {
  const plan = (content, fields = {}) =>
    update("plan_update", { plan: { type: "markdown", planId: "p", content }, ...fields });
  const streamed = ["a", "b"].map((contentDelta) => plan("", air({ contentDelta })));
  expect(v1(...streamed).session.plans).toMatchObject([{ content: "ab" }]);
  expect(v1(...streamed, plan("c")).session.plans).toMatchObject([{ content: "c" }]);
});

test("loadReplayEnd ends a replay", () => {
  const replayed = [request(1, "session/load"), say("old"), info({ loadReplayEnd: true })];
  expect(v1(...replayed.slice(0, 2)).session.replaying).toBe(true);
  expect(v1(...replayed).session.replaying).toBe(false);
});

test("_auth/status_update says who is signed in", () => {
  const status = (authStatus) =>
    getConnection(v1(agent({ method: "_auth/status_update", params: { authStatus } })).state);
  expect(status({ kind: "api_key", label: "Key" })).toMatchObject({
    authState: "authenticated",
    accounts: [{ label: "Key" }],
  });
  expect(status({ kind: "none" })).toMatchObject({ authState: "unauthenticated", accounts: [] });
});
