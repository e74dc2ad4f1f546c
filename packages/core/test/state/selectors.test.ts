import { expect, test } from "vitest";
import {
  diffsOf,
  fold,
  getEntity,
  initialState,
  listTasks,
  listToolCalls,
  reduce,
  step,
  supports,
  type Feature,
} from "../../src/index.js";
import { delegate, runs } from "../tasks/queue.js";
import { call, fixtures, readEvents, result, say } from "../wire.js";

const recording = (name: string) => readEvents(new URL(`recordings/${name}.jsonl`, fixtures));

test.each(["v1", "v2"])("supports gives one answer for Claude's %s handshake", (version) => {
  const state = fold(recording(`claude-agent-acp/${version}/read`));
  const features: Feature[] = [
    "session/list",
    "session/close",
    "session/fork",
    "replay",
    "systemPrompt.override",
    "prompt.image",
    "prompt.audio",
    "mcp.stdio",
  ];
  expect(features.filter((feature) => !supports(state, feature))).toEqual(["prompt.audio"]);
});

test("every v1 agent has sessions, a v2 agent must say so, and before the handshake nothing is supported", () => {
  const after = (protocolVersion: number) => fold([result(0, { protocolVersion })]);
  expect([after(1), after(2), initialState()].map((state) => supports(state, "session/prompt"))).toEqual([
    true,
    false,
    false,
  ]);
});

test.each(["v1", "v2"])("diffsOf gives one shape for Codex's %s edit", (version) => {
  const events = recording(`codex-acp/${version}/mixed`);
  const { sessionId } = events
    .map(({ message }) => (message as { result?: { sessionId: string } }).result)
    .find((found) => found?.sessionId)!;
  const diffs = listToolCalls(fold(events), sessionId).flatMap(diffsOf);
  expect(diffs.map(({ operation, path }) => `${operation} ${path}`)).toEqual([
    "add /workspace/added.txt",
    "modify /workspace/greet.js",
  ]);
  expect(diffs[1]!.patch ?? diffs[1]!.newText).toContain("世界");
});

test("a patch of several files is shared out among them", () => {
  const [a, b] = ["diff --git a/w/a b/w/a\n+a\n", "diff --git /w/old /w/b\n+b\n"];
  const changes = [
    { operation: "move", oldPath: "/w/old", path: "/w/b" },
    { operation: "add", path: "/w/a" },
  ];
  expect(
    diffsOf({ content: [{ type: "diff", changes, patch: { format: "git_patch", text: a + b } }] }),
  ).toMatchObject([{ oldPath: "/w/old", patch: b }, { patch: a }]);
});

test("a list keeps its identity until its own value changes, and so does an empty one", () => {
  const before = fold([delegate("T"), delegate("Other", "elsewhere", "x"), call("t")]);
  const after = fold([runs("r", "running", { childId: "x" }), say("hi")], before);
  expect(listTasks(after, "s")).toBe(listTasks(before, "s"));
  expect(listToolCalls(after, "s")).toBe(listToolCalls(before, "s"));
  expect(listToolCalls(after, "nobody")).toBe(listToolCalls(before, "elsewhere"));
  expect(listTasks(reduce(after, runs("a", "running")), "s")).toMatchObject([{ status: "running" }]);
});

test("getEntity finds what each transition is about", () => {
  let state = initialState();
  const found = new Set<string>();
  for (const event of recording("claude-agent-acp/v2/subagent-native")) {
    const next = step(state, event);
    state = next.state;
    for (const transition of next.transitions) if (getEntity(state, transition)) found.add(transition.entity);
  }
  expect([...found].sort()).toEqual([
    "connection",
    "message",
    "permission",
    "prompt",
    "row",
    "session",
    "task",
    "terminal",
    "toolCall",
    "turn",
  ]);
});
