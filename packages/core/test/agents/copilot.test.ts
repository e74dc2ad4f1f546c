import { describe, expect, test } from "vitest";
import { call, patch, permission, request, result, say, v1 } from "../wire.js";

const returns = (id, content, detailedContent = content) =>
  patch(id, { status: "completed", rawOutput: { content, detailedContent } });

describe("a subagent", () => {
  const launch = (mode) => call("a", { rawInput: { agent_type: "explore", prompt: "Count", mode } });
  const childCall = call("c", { _meta: { "github.com/copilot": { agentId: "kid" } } });
  const launched = [
    launch("background"),
    returns("a", "Agent started in background with agent_id: kid. Wait."),
  ];
  const read = (state, rest) => [
    call("r", { rawInput: { agent_id: "kid" } }),
    returns(
      "r",
      `Agent is ${state}. agent_id: kid, agent_type: explore, status: ${state}, elapsed: 3s${rest}`,
    ),
  ];

  test("in the foreground has the text and the marked calls that come while it runs", () => {
    const { session, calls, tasks } = v1(
      launch("sync"),
      call("own"),
      say("Nine"),
      childCall,
      returns("a", "Nine"),
      say("Done"),
    );
    expect(session.messages.map(({ parentId }) => parentId)).toEqual(["a", null]);
    expect(calls.map(({ parentId }) => parentId)).toEqual([null, null, "a"]);
    expect(tasks).toMatchObject([{ status: "completed" }]);
  });

  test("in the background has its calls, and runs until it is read as finished", () => {
    expect(v1(...launched, childCall, ...read("running", ""))).toMatchObject({
      calls: [{}, { parentId: "a" }, { parentId: null }],
      tasks: [{ status: "running", result: null }],
    });
  });

  test.each([
    ["idle", "\n\n[Turn 0]\nEight\n\n[Turn 1]\nNine", "completed"],
    ["completed", "\n\nResult:\nNine", "completed"],
    ["failed", "\n\nNine", "failed"],
  ])("that is read as %s has its last answer for a result", (state, rest, status) => {
    expect(v1(...launched, ...read(state, rest)).tasks).toMatchObject([{ status, result: "Nine" }]);
  });
});

describe("the table of todos", () => {
  const INSERT =
    "INSERT INTO todos (id, title, status) VALUES ('a', 'Pack; it''s (all), here', 'done'),\n('b', 'Go', 'pending')";
  const PACK = "completed Pack; it's (all), here";
  const planAfter = (...queries) =>
    v1(
      ...[INSERT, ...queries].flatMap((query, index) => [
        call(`q${index}`, { rawInput: { query } }),
        returns(`q${index}`, "OK", `SQL: ${query}`),
      ]),
    )
      .session.plans.at(-1)!
      .entries.map(({ status, content }) => `${status} ${content}`);

  test.each([
    ["SELECT * FROM todos", [PACK, "pending Go"]],
    [
      "UPDATE todos SET status = 'in_progress', updated_at = datetime('now') WHERE id = 'b';",
      [PACK, "in_progress Go"],
    ],
    ["update todos set title='X' where id in ('a','b')", ["completed X", "pending X"]],
    [
      "DELETE FROM todos WHERE status = 'done'; INSERT INTO todos (id, title) VALUES ('c', 'Rest')",
      ["pending Go", "pending Rest"],
    ],
    ["INSERT OR IGNORE INTO todos (id, title) VALUES ('b', 'Stay')", [PACK, "pending Go"]],
    ["UPDATE todos SET status = 'done' WHERE id LIKE 'z%'", [PACK, "pending Go"]],
    ["UPDATE todos SET status = 'done' WHERE rowid = 1", [PACK, "pending Go"]],
    ["/* Not this; DELETE FROM todos; */ SELECT 1", [PACK, "pending Go"]],
    ["-- It's over\nDELETE FROM todos -- one;\nWHERE id = 'a'", ["pending Go"]],
    ["UPDATE todos SET status = 'done', rank = 1 WHERE(id = 'a')", [PACK, "pending Go"]],
    ["DELETE FROM todos WHERE priority = 1", [PACK, "pending Go"]],
    ["UPDATE todos SET title = 'Do ' || title WHERE id = 'b'", [PACK, "pending Go"]],
    ["UPDATE todos SET status = lower('DONE') WHERE id = 'b'", [PACK, "pending Go"]],
    ["INSERT INTO todos (id, title) SELECT id, title FROM ideas", [PACK, "pending Go"]],
    ["BEGIN; DELETE FROM todos; ROLLBACK", [PACK, "pending Go"]],
    ["INSERT INTO todos (title) VALUES ('X'), ('Y')", [PACK, "pending Go", "pending X", "pending Y"]],
    [
      "INSERT INTO todos (id, due, title) VALUES (1, date('now', '+1 day'), 'X'), (2, NULL, 'Y'); DELETE FROM todos WHERE id IN (1, 'a')",
      ["pending Go", "pending Y"],
    ],
    ["INSERT INTO todo_deps (todo_id, depends_on) VALUES ('b', 'a')", [PACK, "pending Go"]],
  ])("is the plan after %s", (query, plan) => expect(planAfter(query)).toEqual(plan));

  test("is not that of a user's own database", () => {
    expect(v1(call("q", { rawInput: { query: INSERT } }), returns("q", "2 rows")).session.plans).toEqual([]);
  });
});

test("an MCP call's title is split by a configured server, or by its permission request", () => {
  const opened = [
    request(1, "session/new", { mcpServers: [{ name: "my-docs" }] }),
    result(1, { sessionId: "s" }),
  ];
  const announced = call("t", { title: "my-docs-find-all" });
  const asked = permission(0, { toolCall: { toolCallId: "t", title: "find-all" } });
  for (const events of [
    [...opened, announced],
    [announced, asked],
  ])
    expect(v1(...events).calls[0]!.mcp).toEqual({ server: "my-docs", tool: "find-all" });
  expect(v1(announced).calls[0]!.mcp).toBeNull();
});
