import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { textOf } from "@acp-fold/core";
import { expect, test } from "vitest";
import { run } from "./run.js";

const LOGS = fileURLToPath(new URL("../../../../../shared/logs", import.meta.url));
const BROKEN = join("codecompanion", "permission_two_step.jsonl");
const names = readdirSync(LOGS, { recursive: true, encoding: "utf8" }).filter(
  (name) => statSync(join(LOGS, name)).isFile() && name !== "README.md" && name !== BROKEN,
);

/** Found without the reader, so that it cannot agree with itself. */
const stringsAfter = (pattern, text) =>
  [...text.matchAll(new RegExp(`${pattern}\\s*("(?:[^"\\\\]|\\\\.)*")`, "g"))].map((match) =>
    JSON.parse(match[1]),
  );

test.concurrent.each(names)("%s opens with its calls and messages", async (name) => {
  const text = readFileSync(join(LOGS, name), "utf8");
  const { status, stdout, stderr } = await run(["show", join(LOGS, name), "--json"]);
  expect([status, stderr.replace(/^.*:\d+: skipped .*\n/gm, "")]).toEqual([0, ""]);
  const { sessions } = JSON.parse(stdout);

  const calls = sessions.flatMap(({ toolCalls }) => toolCalls.map(({ id }) => id));
  expect(new Set(calls)).toEqual(new Set(stringsAfter('"toolCallId":', text)));
  const said = sessions.flatMap(({ messages }) => messages.map(({ content }) => textOf(content))).join("\n");
  const chunks = text
    .split("\n")
    .filter((line) =>
      /"agent_(?:message|thought)_chunk",.*"text":|"text":.*"agent_message_chunk"/.test(line),
    );
  for (const chunk of chunks) expect(said).toContain(stringsAfter('"text":', chunk)[0] ?? "");
  expect(sessions.flatMap(({ timeline }) => timeline)).not.toEqual([]);
});

test("the log that is invalid JSON has each of its lines named", async () => {
  const { status, stderr } = await run(["show", join(LOGS, BROKEN)]);
  expect(status).toBe(2);
  expect(stderr).toMatch(/:1: error: .*not valid JSON.*\n.*:2: error: .*not valid JSON/);
});
