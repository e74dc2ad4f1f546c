import { expect, test } from "vitest";
import { diffsOf, listChangedFiles } from "../../src/index.js";
import { prompt, request, say, text, v1 } from "../wire.js";
import { named, recorded, testTruths } from "./recorded.js";

// It writes terminal escapes to its output as it exits.
const errors = [{ code: "invalid-event" }];
testTruths("mastracode", { mixed: { errors }, plan: { errors }, "tool-error": { errors } });

test("an edit has a diff from the time that it asks, and its input stays JSON text", () => {
  const edit = recorded("mastracode", "mixed", 30).calls.at(-1)!;
  expect(diffsOf(edit)).toMatchObject([
    { path: "/workspace/config.txt", oldText: "colour = red", newText: "colour = blue" },
  ]);
  expect(edit.rawInput).toBeTypeOf("string");
});

test.each([
  ["mixed", ["/workspace/config.txt"]],
  ["tool-error", []],
  ["plan", []],
])("%s changes %j", (name, paths) => {
  const { state, session } = recorded("mastracode", name);
  expect(listChangedFiles(state, session.id).map(({ path }) => path)).toEqual(paths);
});

test("only its first chunk is an echo, also of a prompt with a resource", () => {
  const link = { type: "resource_link", name: "a", uri: "file:///a" };
  const asked = request(1, "session/prompt", { prompt: [text("See"), link] });
  expect(v1(named("mastracode"), asked, say("See\n[resource: file:///a]"), say("Seen")).said.at(-1)).toBe(
    "agent: Seen",
  );
  expect(v1(named("mastracode"), prompt(1, "ok"), say("ok"), say("ok")).said).toEqual([
    "user: ok",
    "agent: ok",
  ]);
});

test.each([[[]], [[named("parrot")]]])("another agent may answer with the prompt's words", (handshake) => {
  expect(v1(...handshake, prompt(1, "ok"), say("ok")).said).toEqual(["user: ok", "agent: ok"]);
});
