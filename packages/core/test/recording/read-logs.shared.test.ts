import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readRecording } from "../../src/recording/index.js";

const LOGS = join(import.meta.dirname, "../../../../../shared/fidelity/logs");

/** The README's table: a file, and its prompts, ends, calls and permissions, counted without this reader. */
const FACTS = [
  ...readFileSync(join(LOGS, "README.md"), "utf8").matchAll(/^\| `(.+?)` ((?:\| \d+ ){4})/gm),
].map(([, name, cells]) => [name, cells.match(/\d+/g).map(Number)]);

test("every log has its facts", () => {
  const names = readdirSync(LOGS, { recursive: true, encoding: "utf8" }).filter((name) => name.includes("/"));
  expect(new Set(FACTS.map(([name]) => name))).toEqual(new Set(names));
});

test.each(FACTS)("%s reads to its prompts, ends, calls and permissions", (name, facts) => {
  const { events, problems } = readRecording(readFileSync(join(LOGS, name), "utf8"));
  const sentBy = (side) => events.filter(({ from }) => from === side).map(({ message }) => message);
  const calls = sentBy("agent").map(({ params }) => (params?.update ?? params?.toolCall)?.toolCallId);
  expect([
    sentBy("client").filter(({ method }) => method === "session/prompt").length,
    sentBy("agent").filter(({ result }) => result?.stopReason).length,
    new Set(calls.filter(Boolean)).size,
    sentBy("agent").filter(({ method }) => method === "session/request_permission").length,
  ]).toEqual(facts);
  expect(problems.filter(({ message }) => !message.includes("proxy"))).toEqual([]);
});
