import { expect, test } from "vitest";
import { call, echo, patch, output, prompt, request, result, say, v1 } from "../wire.js";
import { testTruths } from "./recorded.js";

testTruths("gemini", { plan: { planEntries: [] } });

test.each([
  ["its configured server", ["my_docs"], "Finding"],
  ["a live title", [], "find_all(q: x)"],
  ["a replayed title", [], "find_all (my_docs MCP Server)"],
])("an MCP call's id is split by %s", (_, servers, title) => {
  const opened = [
    request(1, "session/new", { mcpServers: servers.map((name) => ({ name })) }),
    result(1, { sessionId: "s" }),
  ];
  expect(v1(...opened, call("mcp_my_docs_find_all__7", { title })).calls).toMatchObject([
    { name: "mcp_my_docs_find_all", mcp: { server: "my_docs", tool: "find_all" } },
  ]);
});

test("a file that holds the note of a killed command has still been read", () => {
  const read = call("read_file__1", { status: "completed", content: [output("Command cancelled by user.")] });
  expect(v1(read).calls[0]!.status).toBe("completed");
});

test("invoke_agent is a task", () => {
  const { tasks } = v1(
    call("invoke_agent__1"),
    patch("invoke_agent__1", { status: "completed", content: [output("Nine")] }),
  );
  expect(tasks).toMatchObject([{ source: "subagent", status: "completed", result: "Nine" }]);
});

test("the marker of a mode that the session has changes the mode, and is not shown", () => {
  const modes = { currentModeId: "a", availableModes: ["a", "b"].map((id) => ({ id, name: id })) };
  const after = (text) => v1(request(1, "session/new"), result(1, { sessionId: "s", modes }), say(text));
  expect(after("[MODE_UPDATE] b")).toMatchObject({ session: { modeId: "b" }, said: [] });
  for (const text of ["[MODE_UPDATE] c", "It prints [MODE_UPDATE] b"])
    expect(after(text)).toMatchObject({ session: { modeId: "a" }, said: [`agent: ${text}`] });
});

test("in the middle of a reply the marker is the model's text, unless the client has asked for that mode", () => {
  const around = (...events) => v1(prompt(1), say("It is "), ...events, say("[MODE_UPDATE] b"), say("."));
  expect(around()).toMatchObject({
    session: { modeId: null },
    said: ["user: go", "agent: It is [MODE_UPDATE] b."],
  });
  expect(around(request(2, "session/set_mode", { modeId: "b" }))).toMatchObject({
    session: { modeId: "b" },
    said: ["user: go", "agent: It is ."],
  });
});

test("a replay's context and tool results are not the user's words, unless the replay is another agent's", () => {
  const context = echo("<session_context>\nThis is the Gemini CLI. Today is Monday.\n</session_context>");
  const results = "[Function Response: glob][Function Response: read_file]";
  const replayed = (...first) =>
    v1(request(1, "session/load"), ...first, echo("Hi"), say("Looking"), echo(results), say("Found")).said;
  expect(replayed(context)).toEqual(["user: Hi", "agent: Looking", "agent: Found"]);
  expect(replayed()).toContain(`user: ${results}`);
});

test("a turn's usage is read from its quota where there is no other", () => {
  const _meta = { quota: { token_count: { input_tokens: 9, output_tokens: 1 } } };
  const usageOf = (fields) =>
    v1(prompt(1), result(1, { stopReason: "end_turn", _meta, ...fields })).session.turns[0]!.usage;
  expect(usageOf({})).toEqual({ inputTokens: 9, outputTokens: 1, totalTokens: 10 });
  expect(usageOf({ usage: { totalTokens: 12 } })).toMatchObject({ totalTokens: 12 });
});
