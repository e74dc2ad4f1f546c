import { describe, expect, test } from "vitest";
import { listPlans } from "../../src/index.js";
import { agent, answer, call, endTurn, patch, prompt, run, v1 } from "../wire.js";

const send = (method, params, id?) => agent({ id, method: `cursor/${method}`, params });
const todo = (id, status = "pending") => ({ id, content: `Do ${id}`, status });
const todos = (merge, ...list) => send("update_todos", { toolCallId: "t", merge, todos: list });
const entriesOf = ({ state }) =>
  listPlans(state, "s").flatMap(({ entries }) =>
    entries.map(({ content, status }) => `${content}: ${status}`),
  );

describe("questions", () => {
  const options = [{ id: "a", label: "Apple" }];
  const questions = [
    { id: "one", prompt: "Which?", options },
    { id: "many", prompt: "What else?", options, allowMultiple: true },
  ];
  const asked = [
    prompt(1),
    call("q"),
    send("ask_question", { toolCallId: "q", title: "Fruit", questions }, 7),
  ];

  test("a question is a form in its call's session, keyed by the ids that the answer needs", () => {
    const { elicitations, session } = v1(...asked);
    const choices = [{ const: "a", title: "Apple" }];
    expect(session.activity).toBe("requires_action");
    expect(elicitations).toMatchObject([
      { sessionId: "s", requestId: 7, message: "Fruit", method: "cursor/ask_question" },
    ]);
    expect(elicitations[0].requestedSchema.properties).toEqual({
      one: { type: "string", title: "Which?", oneOf: choices },
      many: { type: "array", title: "What else?", items: { anyOf: choices } },
    });
  });

  test.each([
    ["answered", "accepted"],
    ["skipped", "declined"],
    ["cancelled", "cancelled"],
  ])("the outcome %s ends it as %s", (outcome, status) => {
    const { elicitations, session } = v1(...asked, answer(7, { outcome: { outcome } }));
    expect([elicitations[0].status, session.activity]).toEqual([status, "running"]);
  });

  test("a plan is shown with its todos while it waits for approval", () => {
    const plan = {
      toolCallId: "p",
      name: "Move",
      plan: "# Boxes",
      todos: [todo("a")],
      phases: [{ todos: [todo("b")] }],
    };
    const proposed = [prompt(1), send("create_plan", plan, 7)];
    expect(v1(...proposed).session).toMatchObject({
      activity: "requires_action",
      plans: [{ content: "# Boxes" }, {}],
    });
    expect(entriesOf(v1(...proposed))).toEqual(["Do a: pending", "Do b: pending"]);
    expect(v1(...proposed, answer(7, { outcome: { outcome: "rejected" } })).elicitations).toMatchObject([
      { message: "Move", status: "declined" },
    ]);
  });
});

describe("todos", () => {
  const first = [prompt(1), call("t"), todos(false, todo("a"), todo("b"))];
  const asCall = (id, ...list) => call(id, { rawInput: { _toolName: "updateTodos", todos: list } });

  test("they merge by id, also in a later turn, or replace the list", () => {
    const merged = v1(
      ...first,
      endTurn(1),
      prompt(2),
      todos(true, { id: "a", status: "completed" }, todo("c")),
    );
    expect(entriesOf(merged)).toEqual(["Do a: completed", "Do b: pending", "Do c: pending"]);
    expect(entriesOf(v1(...first, todos(false, todo("b"))))).toEqual(["Do b: pending"]);
  });

  test("a build that sends only the call has a plan too", () => {
    const sent = asCall("t", { content: "Pack", status: "TODO_STATUS_IN_PROGRESS" }, { content: "Go" });
    expect(entriesOf(v1(sent))).toEqual(["Pack: in_progress", "Go: pending"]);
  });

  test("the call beside a merge does not cut the list", () => {
    expect(entriesOf(v1(...first, asCall("u", todo("c")), todos(true, todo("c"))))).toHaveLength(3);
  });
});

describe("calls", () => {
  const ended = (isBackground) => [
    prompt(1),
    call("t", { rawInput: { _toolName: "task" } }),
    patch("t", { status: "completed", rawOutput: { durationMs: 3, isBackground } }),
    send("task", { toolCallId: "t", description: "Look" }, 0),
    endTurn(1),
  ];

  test("a subagent is one task, which takes the title that follows its end", () => {
    expect(v1(...ended(false)).tasks).toMatchObject([{ title: "Look", status: "completed", result: null }]);
  });

  test("how a background subagent ends is unknown", () => {
    expect(v1(...ended(true)).tasks).toMatchObject([{ status: "unknown" }]);
  });

  test("an MCP call has its identity, and one that was rejected has failed", () => {
    const opened = call("t", { rawInput: { providerIdentifier: "docs", toolName: "find", args: {} } });
    expect(
      v1(opened, patch("t", { status: "completed", rawOutput: { rejected: true } })).calls,
    ).toMatchObject([{ mcp: { server: "docs", tool: "find" }, status: "failed" }]);
  });

  test("an image's file is its call's location", () => {
    const { calls } = v1(call("t"), send("generate_image", { toolCallId: "t", filePath: "/a.png" }));
    expect(calls[0].locations).toEqual([{ path: "/a.png" }]);
  });

  test("another tool's todos and output, and Cursor's when it is switched off, are left alone", () => {
    const other = v1(
      call("t", { status: "completed", rawInput: { todos: [todo("a")] }, rawOutput: { rejected: true } }),
    );
    expect(other.session).toMatchObject({ plans: [], toolCalls: [{ status: "completed" }] });
    expect(run({ without: ["cursor"] }, ...ended(false)).tasks).toEqual([]);
  });
});
