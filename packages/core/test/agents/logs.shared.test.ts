import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fold, snapshot, textOf } from "../../src/index.js";
import { readRecording } from "../../src/recording/index.js";

const LOGS = new URL("../../../../../shared/fidelity/logs/", import.meta.url);
const read = (name: string) => readFileSync(new URL(name, LOGS), "utf8");
const folded = (name: string) => snapshot(fold(readRecording(read(name)).events));

const FACTS = [...read("README.md").matchAll(/^\| `((?:ordewell|kirocrew)\/.+?)` ((?:\| \d+ ){7})/gm)].map(
  ([, name, cells]) => [name!, cells!.match(/\d+/g)!.map(Number)] as const,
);

test("the README counts six logs of Cline, Copilot, Gemini, goose and Qwen", () =>
  expect(FACTS).toHaveLength(6));

test.each(FACTS)("%s folds to its counts, with no blank message", (name, [, ...counts]) => {
  const { sessions, elicitations, tasks } = folded(name);
  const { turns, toolCalls, permissions, plans, messages, orphans } = sessions[0]!;
  const ends = turns.filter(({ stopReason }) => stopReason !== null);
  expect([ends, toolCalls, permissions, elicitations, tasks, plans].map(({ length }) => length)).toEqual(
    counts,
  );
  expect(orphans).toEqual([]);
  expect(messages.map(({ content }) => textOf(content)).join("\n")).not.toMatch(
    /MODE_UPDATE|Function Response|<session_context>/,
  );
  expect(messages.filter(({ content }) => textOf(content) === "")).toEqual([]);
});

test.each(FACTS.filter(([name]) => !name.includes("allow-all")))(
  "%s ends with an MCP call that is known as one",
  (name) => {
    expect(folded(name).sessions[0]!.toolCalls.at(-1)!.mcp).toEqual(
      name.startsWith("kirocrew")
        ? { server: "crew-probe", tool: "crew_probe_echo" }
        : { server: "ordewell", tool: "task_complete" },
    );
  },
);
