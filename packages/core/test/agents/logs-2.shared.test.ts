import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fold, snapshot } from "../../src/index.js";
import { readRecording } from "../../src/recording/index.js";

const LOGS = new URL("../../../../../shared/fidelity-2/logs/", import.meta.url);
const completed = { status: "completed" };
const task = (result: string) => ({ ...completed, result });

test.each([
  [
    "kirocrew/antigravity-turn-live-mcp.jsonl",
    { toolCalls: [{ mcp: { server: "probe", tool: "echo_probe" } }] },
    [],
  ],
  [
    "kirocrew/kiro-compaction-live.jsonl",
    { compactions: [{ ...completed, summary: [{ type: "text" }] }] },
    [],
  ],
  ["kirocrew/pi-permission-request-live.jsonl", { toolCalls: [completed, completed] }, []],
  ["kirocrew/goose-session-load-live.jsonl", { modeId: "chat" }, []],
  ["poracode-devin/subagent.json", { toolCalls: [completed] }, [task("143")]],
  [
    "poracode-devin/subagent-background.json",
    { toolCalls: Array(4).fill(completed) },
    [task("143"), task("168")],
  ],
])("%s folds to what its README says", (name, session, tasks) => {
  const { events } = readRecording(readFileSync(new URL(name, LOGS), "utf8"));
  expect(snapshot(fold(events))).toMatchObject({ sessions: [{ ...session, orphans: [] }], tasks });
});
