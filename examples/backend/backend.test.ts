import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fold, snapshot } from "@acp-fold/core";
import { readRecording } from "@acp-fold/core/recording";
import { expect, onTestFinished, test } from "vitest";
import { say } from "../../packages/core/test/recording/traffic.js";
import { scriptCommand } from "../client/spawn.js";
import { openJournal } from "./journal.js";
import { crashBackend, runBackend, startMirror } from "./processes.js";

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "acp-journal-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test.each([
  { file: "events.jsonl", nth: 26, written: 25 },
  { file: "checkpoint.json.tmp", nth: 2, written: 40 },
])(
  "killed while writing $file, the backend loses no event, and its mirror agrees",
  async ({ file, nth, written }) => {
    const folder = newFolder();
    const read = (name) => readFileSync(join(folder, name), "utf8");
    expect(await crashBackend(folder, file, nth)).toBe("SIGKILL");
    expect(() => JSON.parse(read(file).split("\n").at(-1))).toThrow(SyntaxError);
    const before = readRecording(read("events.jsonl")).events;
    expect(before).toHaveLength(written);

    const mirror = startMirror(folder);
    onTestFinished(mirror.stop);
    expect(await mirror.reach(written)).toEqual(snapshot(fold(before)));
    const state = await runBackend(folder);

    const { events, problems } = readRecording(read("events.jsonl"));
    expect(problems).toEqual([]);
    expect(events.slice(0, written)).toEqual(before);
    expect(state).toEqual(snapshot(fold(events)));
    expect(await mirror.reach(events.length)).toEqual(state);
    expect(state.sessions[0].activity).toBe("unknown");
    expect(state.sessions.findLast(({ parentId }) => parentId === null).stopReason).toBe("end_turn");
  },
);

test("a token that came in chunks is not in the log, and only their owner can read the files", async () => {
  const folder = newFolder();
  const store = await openJournal(folder);
  store.dispatchAll(
    ["It is gh", "p_Zq7Kx2Vb", "9Nm4Lp8Rt5Wy", ...Array(17).fill(" ok")].map((text) => say(text)),
  );
  expect(readFileSync(join(folder, "events.jsonl"), "utf8")).not.toMatch(/Zq7|9Nm4/);
  for (const name of ["events.jsonl", "checkpoint.json"])
    expect(statSync(join(folder, name)).mode & 0o077).toBe(0);
});

test("the demo resumes from a snapshot and the events after it", () => {
  const [node, ...args] = scriptCommand(new URL("main.ts", import.meta.url));
  const env = { ...process.env, TMPDIR: newFolder() };
  const output = execFileSync(node, args, { env, encoding: "utf8", timeout: 50_000 });
  expect(output).toContain("mirror: starts from a snapshot of 20 events");
  expect(output).toContain("backend: starts with 25 events");
  expect(output).toContain("The mirror's state equals the backend's");
});
