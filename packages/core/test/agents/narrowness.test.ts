import { expect, test } from "vitest";
import { fixtures } from "../wire.js";
import { changes, testNarrowness } from "./narrowness-suite.js";

testNarrowness(fixtures, "recordings/", "agents/");

test.each(["cline", "gemini", "goose", "qwen"])("%s's own recording needs its extension", (name) => {
  expect(changes(name, new URL(`agents/${name}/mixed.jsonl`, fixtures))).toBe(true);
});
