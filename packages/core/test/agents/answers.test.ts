import * as v1 from "@agentclientprotocol/sdk";
import { describe, expect, test } from "vitest";
import {
  answerTo,
  createPermissionHandler,
  createStore,
  defineExtension,
  formOf,
  initialState,
  listElicitations,
  listFields,
  listPendingRequests,
  responseTo,
  restore,
  snapshot,
  tap,
} from "../../src/index.js";
import * as wire from "../wire.js";

const pick = (optionId) => ({ outcome: { outcome: "selected", optionId } });
const CANCEL = { outcome: { outcome: "cancelled" } };
const accept = (content = {}) => ({ action: "accept", content });
const decline = { action: "decline", feedback: "Too wide" };
const cancel = { action: "cancel" };

const offering = (kinds, toolCall = {}) => [
  "session/request_permission",
  {
    toolCall: { toolCallId: "q", ...toolCall },
    options: Object.entries(kinds).map(([optionId, kind]) => ({ optionId, name: optionId, kind })),
  },
];
const options = [{ label: "80" }, { label: "443" }];
const questions = [
  { question: "Port?", options },
  { question: "Open?", options, multiSelect: true },
];
const withIds = [
  { id: "a", label: "80" },
  { id: "b", label: "443" },
];

const REQUESTS = {
  "Qwen's question": offering(
    { proceed_once: "allow_once", cancel: "reject_once" },
    { _meta: { qwenInteractionKind: "user_question", qwenQuestions: questions } },
  ),
  "Qwen's plan": offering({
    restore_previous: "allow_once",
    proceed_always: "allow_always",
    proceed_once: "allow_once",
    cancel: "reject_once",
  }),
  "Kimi's question": offering({ q0_opt_0: "allow_once", q0_opt_1: "allow_once", q0_skip: "reject_once" }),
  "Kimi's plan": offering({
    plan_approve: "allow_once",
    plan_reject_and_exit: "reject_once",
    plan_revise: "reject_once",
  }),
  "Nanocoder's question": offering({ "answer-0": "allow_once", "answer-1": "allow_once" }),
  "Antigravity's question": offering({ 1: "allow_once", 2: "allow_once" }, { toolCallId: "interaction_1" }),
  "Cursor's fallback": offering({ a: "allow_once", b: "allow_once", __ask_question_skip__: "reject_once" }),
  "pi's confirmation": offering({ yes: "allow_once", no: "reject_once" }, { toolCallId: "pi-ui-1" }),
  "OpenClaw's approval": offering(
    { "allow-once": "allow_once", deny: "reject_once" },
    { _meta: { approvalId: "a" } },
  ),
  "Claude's plan": offering({
    "exit-plan-bypass": "allow_always",
    "exit-plan-default": "allow_once",
    reject: "reject_once",
  }),
  "Kiro's question": [
    "_kiro/userInput",
    {
      question: "What?",
      options: ["Fix", { title: "Tests", subOptions: [{ title: "unit" }, { title: "web" }] }],
    },
  ],
  "Kiro's open question": ["_kiro/userInput", { question: "Branch?", options: [] }],
  "Cursor's question": [
    "cursor/ask_question",
    {
      questions: [
        { id: "port", prompt: "Port?", options: withIds },
        { id: "open", prompt: "Open?", options: withIds, allowMultiple: true },
      ],
    },
  ],
  "Cursor's plan": ["cursor/create_plan", { plan: "# Plan" }],
  "Grok's question": ["_x.ai/ask_user_question", { questions }],
  "Grok's wrapped question": ["x.ai/ask_user_question", { params: { questions } }],
  "Grok's plan": ["_x.ai/exit_plan_mode", { planContent: "# Plan" }],
};

const qwen = (answers) => ({ ...pick("proceed_once"), answers });
const cursor = (outcome, more = {}) => ({ outcome: { outcome, ...more } });

const ANSWERS: [string, object, object, string?][] = [
  ["Qwen's question", accept({ 0: "80", 1: ["443", "80"] }), qwen({ 0: "80", 1: "80, 443" }), "accepted"],
  ["Qwen's question", accept({ "0_custom": "8080", "1_custom": " " }), qwen({ 0: "8080" }), "accepted"],
  ["Qwen's question", accept({ 1: ["80"], "1_custom": "22" }), qwen({ 1: "80, 22" }), "accepted"],
  ["Qwen's question", { action: "select", optionId: "proceed_once" }, pick("proceed_once"), "declined"],
  ["Qwen's question", decline, pick("cancel"), "declined"],
  ["Qwen's question", cancel, CANCEL, "cancelled"],
  ["Qwen's plan", accept(), pick("proceed_once")],
  ["Qwen's plan", decline, pick("cancel")],
  ["Kimi's question", accept({ optionId: "q0_opt_1" }), pick("q0_opt_1"), "accepted"],
  ["Kimi's question", decline, pick("q0_skip"), "declined"],
  ["Kimi's plan", accept(), pick("plan_approve")],
  ["Kimi's plan", decline, pick("plan_revise")],
  ["Nanocoder's question", accept({ optionId: "answer-1" }), pick("answer-1"), "accepted"],
  ["Nanocoder's question", decline, CANCEL, "cancelled"],
  ["Antigravity's question", accept({ optionId: "2" }), pick("2"), "accepted"],
  ["Cursor's fallback", accept({ optionId: "b" }), pick("b"), "accepted"],
  ["Cursor's fallback", decline, pick("__ask_question_skip__"), "declined"],
  ["pi's confirmation", decline, pick("no")],
  ["OpenClaw's approval", accept(), pick("allow-once")],
  ["Claude's plan", accept(), pick("exit-plan-default")],
  ["Claude's plan", decline, pick("reject")],
  [
    "Kiro's question",
    accept({ answer: "Fix", answer_1: ["web"] }),
    { action: "answered", answer: "Fix" },
    "accepted",
  ],
  [
    "Kiro's question",
    accept({ answer: "Tests", answer_1: ["web", "unit"] }),
    { action: "answered", answer: "Tests [unit, web]" },
    "accepted",
  ],
  ["Kiro's question", decline, { action: "dismissed" }, "cancelled"],
  ["Kiro's open question", accept({ answer: "main" }), { action: "answered", answer: "main" }, "accepted"],
  [
    "Cursor's question",
    accept({ port: "a" }),
    cursor("answered", { answers: [{ questionId: "port", selectedOptionIds: ["a"] }] }),
    "accepted",
  ],
  [
    "Cursor's question",
    accept({ open: ["a", "b"] }),
    cursor("answered", { answers: [{ questionId: "open", selectedOptionIds: ["a", "b"] }] }),
    "accepted",
  ],
  ["Cursor's question", decline, cursor("skipped", { reason: "Too wide" }), "declined"],
  ["Cursor's question", cancel, CANCEL, "cancelled"],
  ["Cursor's plan", accept(), cursor("accepted"), "accepted"],
  ["Cursor's plan", { action: "decline" }, cursor("rejected"), "declined"],
  [
    "Grok's wrapped question",
    accept({ "Port?": "80" }),
    { outcome: "accepted", answers: { "Port?": ["80"] } },
    "accepted",
  ],
  [
    "Grok's question",
    accept({ "Port?_custom": "8080", "Open?": ["80"], "Open?_custom": "and 22" }),
    {
      outcome: "accepted",
      answers: { "Port?": ["Other"], "Open?": ["80"] },
      annotations: { "Port?": { notes: "8080" }, "Open?": { notes: "and 22" } },
    },
    "accepted",
  ],
  ["Grok's question", decline, { outcome: "cancelled" }, "cancelled"],
  ["Grok's plan", accept(), { outcome: "approved" }, "accepted"],
  ["Grok's plan", decline, { outcome: "cancelled", feedback: "Too wide" }, "declined"],
  ["Grok's plan", cancel, { outcome: "cancelled" }, "declined"],
];

const asking = (name) => [wire.prompt(1), wire.ask(0, ...REQUESTS[name])];

test.each(ANSWERS)("%s takes %j in its own shape, also after a restore", (name, reply, result, status) => {
  const { state } = wire.v1(...asking(name));
  const restored = restore(JSON.parse(JSON.stringify(snapshot(state))));
  expect(responseTo(restored, listPendingRequests(state)[0], reply).result).toStrictEqual(result);
  expect(wire.v1(...asking(name), wire.answer(0, result)).elicitations[0]?.status).toBe(status);
});

test("typed text follows its question, and an answer that the agent needs cannot be left out", () => {
  const pendingOf = (name) => {
    const { state } = wire.v1(...asking(name));
    const [request] = listPendingRequests(state);
    return {
      fields: listFields(request),
      reply: (content) => () => responseTo(state, request, accept(content)),
    };
  };
  expect(pendingOf("Qwen's question").fields.map(({ name }) => name)).toEqual([
    "0",
    "0_custom",
    "1",
    "1_custom",
  ]);
  expect(pendingOf("Kimi's question").reply({})).toThrow("needs an answer");
  expect(pendingOf("Kiro's open question").reply({ answer: "" })).toThrow("at least 1");
});

describe("through the SDK", () => {
  const colour = ({ text }) => ({ id: "colour", text, choices: [{ value: "r", label: "Red" }] });
  const acme = defineExtension({
    name: "acme",
    on: {
      "_acme/ask": {
        handle: ({ params }, { request }) => request("elicitation/create", formOf([colour(params)])),
        answer: (reply, params) => ({
          picked: reply.action === "accept" ? answerTo(colour(params), reply.content).chosen : null,
        }),
        response: ({ result }, { respond }) => respond({ action: result?.picked ? "accept" : "cancel" }),
      },
    },
  });

  test("register answers each vendor's method and a user's own, and leaves others to the SDK", async () => {
    const store = createStore(initialState({ extensions: [acme] }));
    const permissions = createPermissionHandler(store);
    const [up, down] = [new TransformStream(), new TransformStream()];
    const { client } = v1.agent().connect({ readable: up.readable, writable: down.writable });
    permissions.register(v1.client()).connect(tap({ readable: down.readable, writable: up.writable }, store));
    const values = [{ 0: "80" }, {}, { colour: "r" }, {}];
    store.pendingRequests$.subscribe(([request]) => request && permissions.answer(request, values.shift()));
    const ask = (method, params) => client.request(method, { sessionId: "s", ...params });

    expect(await ask(...REQUESTS["Qwen's question"])).toEqual(qwen({ 0: "80" }));
    expect(await ask(...REQUESTS["Grok's plan"])).toEqual({ outcome: "approved" });
    expect(await ask("_acme/ask", { text: "Colour?" })).toEqual({ picked: ["r"] });
    const form = { mode: "form", message: "Go on?", requestedSchema: { type: "object", properties: {} } };
    expect(await ask("elicitation/create", form)).toEqual(accept());
    await expect(ask("_acme/other", {})).rejects.toMatchObject({ code: -32601 });
    expect(listElicitations(store.getState()).map(({ status }) => status)).toEqual(Array(4).fill("accepted"));
  });

  test("a question that ends first is cancelled in its vendor's shape, for either kind of connection", async () => {
    const store = createStore(wire.v1(...asking("Kiro's question")).state);
    const { handle, extMethod } = createPermissionHandler(store);
    const waiting = extMethod(...REQUESTS["Kiro's question"]);
    store.dispatch(wire.cancel);
    const late = [handle({ requestId: 0 }), extMethod(...REQUESTS["Kiro's question"])];
    expect(await Promise.all([waiting, ...late])).toEqual(Array(3).fill({ action: "dismissed" }));
    await expect(extMethod("_acme/other", {})).rejects.toThrow("Method not found");
  });
});

test("a question whose extension cannot write its answer is not sent one that its agent would misread", () => {
  const handle = (_, { request }) => request("elicitation/create", formOf([]));
  const mute = defineExtension({ name: "mute", on: { "_mute/ask": { handle, response() {} } } });
  const { state } = wire.run({ extensions: [mute] }, wire.ask(0, "_mute/ask"));
  expect(() => responseTo(state, listPendingRequests(state)[0], accept())).toThrow("no answer function");
});
