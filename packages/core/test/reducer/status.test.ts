import { describe, expect, test } from "vitest";
import { listStoredSessions, supports } from "../../src/index.js";
import {
  agent,
  client,
  closed,
  endTurn,
  failure,
  host,
  prompt,
  request,
  result,
  run,
  say,
  state,
  update,
  v1,
  v2,
} from "../wire.js";

const send = (id: number, method: string, params: object = {}) => client({ id, method, params });
const refuse = (id: number, code: number) => agent({ id, error: { code, message: "No" } });
const hello = send(0, "initialize");
const ready = [
  hello,
  result(0, { protocolVersion: 1, agentInfo: { name: "a", title: "Agent A" }, _meta: { steering: {} } }),
];
const opened = [send(9, "session/new", { cwd: "/w" }), result(9, { sessionId: "s" })];
const locked = [...ready, send(1, "session/new"), refuse(1, -32000)];

describe("the connection", () => {
  test("goes from nothing through connecting and ready to closed, and begins again", () => {
    const events = [say("Hi"), ...ready, closed, hello];
    const statuses = events.map((_, index) => run({}, ...events.slice(0, index + 1)).status);
    expect(statuses).toEqual([null, "connecting", "ready", "closed", "connecting"]);
  });

  test("has the agent's title and the handshake's _meta", () => {
    expect(run({}, ...ready)).toMatchObject({ agent: { title: "Agent A" }, meta: { steering: {} } });
  });

  test("is closed by a failed handshake, whose error stays until the next one", () => {
    const error = { code: -32022, message: "Unsupported", data: { supported: [1] } };
    const failed = [hello, agent({ id: 0, error }), closed];
    expect(run({}, ...failed.slice(0, 2)).status).toBe("closed");
    expect(run({}, ...failed).error).toEqual({ method: "initialize", ...error });
    expect(run({}, ...failed, hello).error).toBeNull();
  });

  test.each(["Exit 1", new Error("Exit 1")])("keeps the host's reason for its end: %s", (error) => {
    expect(v1(host({ type: "connection.closed", error })).error).toMatchObject({
      method: null,
      message: "Exit 1",
    });
  });

  test("supports reads logout and the unstable features in both versions", () => {
    const shake = (fields: object) => run({}, result(0, fields)).state;
    const older = shake({
      protocolVersion: 1,
      agentCapabilities: { auth: { logout: {} }, sessionCapabilities: { title: {} } },
    });
    const newer = shake({ protocolVersion: 2, capabilities: { session: { archive: {} } } });
    const features = ["logout", "session/set_title", "session/archive"] as const;
    expect(features.map((feature) => supports(older, feature))).toEqual([true, true, false]);
    expect(features.map((feature) => supports(newer, feature))).toEqual([false, false, true]);
    expect(supports(shake({ protocolVersion: 2, authMethods: [{ name: "Key" }] }), "logout")).toBe(true);
  });
});

describe("signing in", () => {
  test.each([
    ["authenticate", "logout"],
    ["auth/login", "auth/logout"],
  ])("%s answers -32000, until %s", (login, logout) => {
    expect(run({}, ...locked)).toMatchObject({ status: "auth_required", error: { method: "session/new" } });
    const asked = [...locked, send(2, login, { methodId: "key" })];
    expect(run({}, ...asked)).toMatchObject({
      status: "auth_required",
      signingIn: true,
      authMethodId: "key",
    });
    expect(run({}, ...asked, closed).signingIn).toBe(false);
    expect(run({}, ...asked, failure(2))).toMatchObject({
      status: "auth_required",
      signingIn: false,
      error: { method: login },
    });
    expect(run({}, ...asked, result(2))).toMatchObject({ status: "ready", signingIn: false, error: null });
    expect(run({}, ...asked, result(2), send(3, logout), result(3))).toMatchObject({
      status: "auth_required",
      authMethodId: null,
    });
  });

  test("outside ACP shows when a session opens", () => {
    expect(run({}, ...locked, ...opened)).toMatchObject({ status: "ready", error: null });
  });

  test("is still needed after a new session, where it was a prompt that was refused", () => {
    const refused = [...ready, ...opened, prompt(1), refuse(1, -32000), ...opened];
    expect(run({}, ...refused)).toMatchObject({
      status: "auth_required",
      error: { method: "session/prompt" },
    });
    expect(run({}, ...refused, prompt(2), endTurn(2))).toMatchObject({ status: "ready", error: null });
  });

  test("is needed when a v2 turn fails for want of it", () => {
    const failed = (code: number) => state("idle", { stopReason: "error", error: { code, message: "No" } });
    expect(v2(state("running"), failed(-32000))).toMatchObject({
      status: "auth_required",
      error: { message: "No" },
    });
    expect(v2(state("running"), failed(-32603))).toMatchObject({ status: null, error: null });
  });

  test("follows the agent's own status", () => {
    const out = [...ready, send(1, "auth/status"), result(1, { state: "unauthenticated" })];
    const params = { state: "authenticated", accounts: [{ label: "Work" }] };
    expect(run({}, ...out).status).toBe("auth_required");
    expect(run({}, ...out, agent({ method: "auth/status_update", params }))).toMatchObject({
      status: "ready",
      accounts: params.accounts,
    });
  });
});

describe("a failed request", () => {
  test.each(["set_mode", "set_model", "set_config_option", "close", "delete"])(
    "session/%s leaves its error on the session, until a success",
    (name) => {
      const failed = [...opened, request(1, `session/${name}`), failure(1)];
      expect(v1(...failed)).toMatchObject({
        error: null,
        session: { error: { method: `session/${name}`, message: "broken" } },
      });
      expect(v1(...failed, prompt(2), endTurn(2)).session.error).toBeNull();
    },
  );

  test.each(["load", "resume", "fork"])(
    "session/%s leaves its error on the connection, and no ghost",
    (name) => {
      const failed = [request(1, `session/${name}`), refuse(1, -32002)];
      expect(v1(...failed)).toMatchObject({ sessions: [], error: { code: -32002 } });
      expect(v1(say("Old"), ...failed)).toMatchObject({ said: ["agent: Old"], error: { code: -32002 } });
      expect(v1(...failed, send(2, "session/list"), result(2, { sessions: [] })).error).not.toBeNull();
      expect(v1(...failed, ...opened).error).toBeNull();
    },
  );

  test("leaves the session to another request that is still open", () => {
    const { session } = v1(
      request(1, "session/resume"),
      request(2, "session/resume", { cwd: "/w" }),
      failure(1),
      result(2),
    );
    expect(session).toMatchObject({ cwd: "/w", error: null });
  });

  test("to close a session that the agent does not have closes it", () => {
    expect(v2(...opened, request(1, "session/close"), refuse(1, -32002)).session).toMatchObject({
      closed: true,
      error: null,
    });
  });
});

describe("a session", () => {
  test("that is a fork knows its source", () => {
    const { sessions } = v1(...opened, request(1, "session/fork"), result(1, { sessionId: "f" }));
    expect(sessions.map(({ forkedFrom }) => forkedFrom)).toEqual([null, "s"]);
  });

  test("loses the options and commands that a resume omits, in v2 alone", () => {
    const listed = result(8, {
      sessionId: "s",
      configOptions: [{ name: "A" }],
      availableCommands: [{ name: "b" }],
    });
    const events = [listed, request(1, "session/resume"), result(1)];
    expect(v2(...events).session).toMatchObject({ configOptions: [], commands: [] });
    expect(v1(...events).session).toMatchObject({ configOptions: [{}], commands: [{}] });
  });

  test("is idle once v1 has opened it again after a lost connection", () => {
    expect(v1(prompt(1), closed, request(2, "session/resume"), result(2)).session.activity).toBe("idle");
  });

  test("has the prompts that the agent suggests", () => {
    const suggestions = [{ prompt: [{ type: "text", text: "Run the tests" }] }];
    expect(v2(update("prompt_suggestions_update", { suggestions })).session.suggestions).toEqual(suggestions);
  });
});

describe("stored sessions", () => {
  const page = (params: object, ids: string[], fields: object = {}) => [
    send(1, "session/list", params),
    result(1, {
      sessions: ids.map((sessionId) => ({ sessionId, cwd: "/w", title: sessionId, ...params })),
      ...fields,
    }),
  ];
  const idsAfter = (...events: Parameters<typeof v1>) =>
    listStoredSessions(v1(...events).state).map(({ id }) => id);

  test("gather over pages, and open no session", () => {
    const first = page({}, ["a", "b"], { nextCursor: "2" });
    expect(v1(...first)).toMatchObject({ nextCursor: "2", sessions: [] });
    expect(idsAfter(...first, ...page({ cursor: "2" }, ["b", "c"]))).toEqual(["a", "b", "c"]);
  });

  test("are listed anew by a first page, as far as its filter goes", () => {
    const both = [...page({}, ["a", "b"]), ...page({ cwd: "/x" }, ["x"])];
    expect(idsAfter(...both)).toEqual(["a", "b", "x"]);
    expect(idsAfter(...both, ...page({}, ["c", "a"]))).toEqual(["c", "a"]);
  });

  test("follow a new title, an archiving and a deletion, and outlast an eviction", () => {
    const listed = page({}, ["s"]);
    const renamed = [request(2, "session/set_title", { title: " New " }), result(2, { title: "New" })];
    expect(v1(...listed, ...renamed)).toMatchObject({ storedSessions: [{ title: "New" }], sessions: [] });
    expect(v1(...listed, ...opened, ...renamed)).toMatchObject({
      storedSessions: [{ title: "New" }],
      session: { title: "New" },
    });
    expect(v1(...listed, request(2, "session/archive"), result(2)).storedSessions).toMatchObject([
      { archived: true },
    ]);
    expect(idsAfter(...listed, ...opened, host({ type: "session.evicted", sessionId: "s" }))).toEqual(["s"]);
    expect(idsAfter(...listed, request(2, "session/delete"), result(2))).toEqual([]);
  });
});
