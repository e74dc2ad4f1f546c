import { expect, test } from "vitest";
import { listPendingRequests } from "../../src/index.js";
import {
  agent,
  answer,
  ask,
  cancel,
  client,
  closed,
  failure,
  permission,
  prompt,
  request,
  say,
  v1,
  v2,
} from "../wire.js";

const withdraw = { method: "$/cancel_request", params: { requestId: 0 } };
const visit = ask(0, "elicitation/create", {
  mode: "url",
  message: "Sign in",
  url: "https://example.com",
  elicitationId: "e",
});
const complete = agent({ method: "elicitation/complete", params: { elicitationId: "e" } });

test.each([
  ["the agent withdraws it", agent(withdraw)],
  ["the client answers with an error", client({ id: 0, error: { code: -32800, message: "no" } })],
  ["the answer is unintelligible", answer(0, { outcome: 7, action: 7 })],
  ["the turn is cancelled", cancel],
  ["the connection closes", closed],
])("a v1 request is cancelled when %s", (_, event) => {
  expect(v1(permission(0), event).session.permissions[0]!.status).toBe("cancelled");
  expect(v1(visit, event).elicitations[0]!.status).toBe("cancelled");
});

test("the client withdrawing its own request of the same number ends nothing", () => {
  expect(v1(permission(0), client(withdraw)).session.permissions[0]!.status).toBe("pending");
});

test("pending requests are listed across sessions, oldest first, until the last is answered", () => {
  const events = [
    prompt(1),
    permission("b"),
    ask(5, "elicitation/create", { sessionId: undefined, message: "Key?" }),
    permission("a"),
  ];
  expect(listPendingRequests(v1(...events).state)).toMatchObject([
    { type: "permission", sessionId: "s", requestId: "b" },
    { type: "elicitation", sessionId: null, requestId: 5 },
    { type: "permission", requestId: "a" },
  ]);
  const yes = { outcome: { outcome: "selected", optionId: "yes" } };
  expect(v1(...events, answer("a", yes)).session.activity).toBe("requires_action");
  expect(v1(...events, answer("a", yes), answer("b", yes)).session.activity).toBe("running");
});

test("a URL elicitation completes only after it was accepted", () => {
  expect(v2(visit, answer(0, { action: "accept" }), complete).elicitations[0]!.status).toBe("completed");
  expect(v2(visit, answer(0, { action: "decline" }), complete).elicitations[0]!.status).toBe("declined");
});

test("a request whose call is malformed is still shown", () => {
  expect(v1(permission(0, { toolCall: { title: "?" } }))).toMatchObject({
    codes: ["invalid-field"],
    session: { permissions: [{ status: "pending" }] },
  });
});

test("an empty input in a v1 request applies when there is none to keep", () => {
  expect(
    v1(permission(0, { toolCall: { toolCallId: "t", title: "Run", rawInput: {} } })).calls[0]!.rawInput,
  ).toEqual({});
});

test("a command subject links its call and patches nothing", () => {
  const subject = { type: "command", command: "make", cwd: "/", toolCallId: "t" };
  expect(v2(permission(0, { toolCall: undefined, title: "Run?", subject })).session).toMatchObject({
    toolCalls: [],
    permissions: [{ toolCallId: "t" }],
  });
});

test("a delete that fails makes no session of one that nothing else names", () => {
  const refused = [request(1, "session/delete"), failure(1)];
  expect(v1(...refused)).toMatchObject({ sessions: [], error: { method: "session/delete" } });
  expect(v1(say("Hi"), ...refused).session.error).toMatchObject({ method: "session/delete" });
});
