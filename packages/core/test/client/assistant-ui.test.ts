import { fromThreadMessageLike } from "@assistant-ui/react";
import { expect, test } from "vitest";
import { itemOf, toThreadMessages } from "../../src/assistant-ui/index.js";
import { fold, initialState, listTranscript, reduce } from "../../src/index.js";
import {
  answer,
  call,
  cancel,
  child,
  echo,
  endTurn,
  failure,
  filesIn,
  fixtures,
  output,
  patch,
  permission,
  prompt,
  readEvents,
  say,
  text,
  update,
  v1,
} from "../wire.js";

const messagesOf = (state) => toThreadMessages(listTranscript(state, "s"));
const replyTo = (...events) => messagesOf(v1(prompt(1), ...events).state).at(-1)!;

test("a prompt is a user's message, and all that came of it the assistant's", () => {
  const { state } = v1(
    prompt(1, "Look"),
    update("agent_thought_chunk", { content: text("Hm") }),
    update("agent_message_chunk", { content: { type: "image", mimeType: "image/png", data: "AA==" } }),
    call("t", {
      name: "Read",
      rawInput: '{"path":"/a"}',
      status: "failed",
      content: [output("```\nNo file\n```")],
    }),
    update("plan", { entries: [] }),
    say("Done"),
    endTurn(1),
  );
  expect(messagesOf(state)).toMatchObject([
    { role: "user", content: [{ type: "text", text: "Look" }] },
    {
      role: "assistant",
      status: { type: "complete", reason: "stop" },
      content: [
        { type: "reasoning", text: "Hm" },
        { type: "image", image: "data:image/png;base64,AA==" },
        { type: "tool-call", toolName: "Read", args: { path: "/a" }, result: "No file", isError: true },
        { type: "data", name: "plan", data: { type: "plan" } },
        { type: "text", text: "Done" },
      ],
    },
  ]);
});

test.each([
  ["runs", [], { type: "running" }],
  ["was cancelled", [cancel, endTurn(1)], { type: "incomplete", reason: "cancelled" }],
  ["failed", [failure(1)], { type: "incomplete", reason: "error", error: "broken" }],
  ["ran out of tokens", [endTurn(1, "max_tokens")], { type: "incomplete", reason: "length" }],
  ["was refused", [endTurn(1, "refusal")], { type: "incomplete", reason: "content-filter" }],
])("a turn that %s says so in a reply, under the id that its words get", (_, events, status) => {
  expect(replyTo(...events)).toMatchObject({
    role: "assistant",
    id: replyTo(say("Hi")).id,
    content: [],
    status,
  });
});

test("a call has no result until it has output, and that is preliminary until it ends", () => {
  expect(replyTo(call("t")).content[0]).not.toHaveProperty("result");
  expect(replyTo(call("t", { content: [output("so far")] })).content[0]).toMatchObject({
    result: "so far",
    isPreliminary: true,
  });
});

test("a call's permission is its approval", () => {
  const asked = [call("t"), permission(7)];
  const { approval } = replyTo(...asked).content[0];
  expect(approval).toEqual({
    id: v1(prompt(1), ...asked).session.permissions[0]!.key,
    options: [{ id: "yes", kind: "allow-once", label: "Yes" }],
  });
  const allowed = answer(7, { outcome: { outcome: "selected", optionId: "yes" } });
  expect(replyTo(...asked, allowed).content[0].approval).toMatchObject({ approved: true, optionId: "yes" });
});

test("a subagent's items are the messages of its task's part, which gives its item", () => {
  const [part] = replyTo(child("c", "running"), say("Found", "m", "c")).content;
  expect(part).toMatchObject({
    toolName: "task",
    messages: [
      {
        role: "assistant",
        createdAt: expect.any(Date),
        status: { type: "running" },
        content: [{ text: "Found" }],
      },
    ],
  });
  expect(itemOf(part)).toMatchObject({ type: "task", value: { childId: "c" } });
  expect(() => itemOf({ artifact: {} })).toThrow("toThreadMessages");
});

test("a token changes one message and one part, also in a turn that was steered", () => {
  const { state } = v1(
    prompt(1),
    say("Old"),
    endTurn(1),
    prompt(2),
    say("First"),
    echo("Steer"),
    call("t"),
    say("Sec"),
  );
  const [before, after] = [messagesOf(state), messagesOf(reduce(state, say("ond")))];
  expect(after.map((message, index) => message === before[index])).toEqual([
    true,
    true,
    true,
    true,
    true,
    false,
  ]);
  expect(after.at(-1)!.content.map((part, index) => part === before.at(-1)!.content[index])).toEqual([
    true,
    false,
  ]);
});

test("calls may nest deeper than the stack", () => {
  const calls = Array.from({ length: 12_000 }, (_, n) =>
    patch(`t${n}`, { _meta: { claudeCode: { parentToolUseId: `t${n - 1}` } } }),
  );
  let depth = 0;
  for (
    let messages = messagesOf(fold(calls, initialState({ protocolVersion: 2 })));
    messages;
    messages = messages[0].content[0].messages
  )
    depth++;
  expect(depth).toBe(12_000);
});

test("assistant-ui takes every part of the recorded agents' mixed sessions", () => {
  const names = filesIn(fixtures, "mixed.jsonl");
  expect(names.length).toBeGreaterThan(9);
  for (const name of names) {
    const events = readEvents(new URL(name, fixtures));
    const { sessionId } = events.find(({ message }) => message.method === "session/prompt").message.params;
    const messages = toThreadMessages(listTranscript(fold(events), sessionId));
    const taken = messages.map((message) => fromThreadMessageLike(message, "", { type: "running" }));
    const ids = (list) =>
      list.flatMap(({ content }) =>
        content.filter((part) => part.text?.trim() !== "").map((part) => part.id ?? part.toolCallId),
      );
    expect(ids(taken), name).toEqual(ids(messages));
    expect(new Set(ids(taken)).size, name).toBe(ids(taken).length);
  }
});
