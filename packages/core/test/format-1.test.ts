import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fold, restore, snapshot, textOf } from "../src/index.js";
import { readRecording } from "../src/recording/index.js";
import { fixtures, readEvents } from "./wire.js";

const recording = new URL("format-1/recording.jsonl", fixtures);
const stored = JSON.parse(readFileSync(new URL("format-1/snapshot.json", fixtures), "utf8"));

test("a format-1 recording opens whole", () => {
  expect(readRecording(readFileSync(recording, "utf8"))).toMatchObject({
    events: readEvents(recording),
    problems: [],
  });
});

test("a format-1 snapshot opens whole", () => {
  const { internal: _internal, format: _format, ...entities } = stored;
  expect(snapshot(restore(stored))).toMatchObject(entities);
});

test("what was in flight in a format-1 snapshot goes on", () => {
  const events = readEvents(recording);
  const resumed = snapshot(fold(events.slice(stored.events), restore(stored)));
  // Format 1 did not count what was unhandled.
  expect(resumed).toEqual({ ...snapshot(fold(events)), unhandled: [expect.objectContaining({ count: 1 })] });
  const [session, , other] = resumed.sessions;
  expect(session).toMatchObject({
    terminals: [{ output: "aé" }],
    permissions: [{ optionId: "yes" }],
    pendingPrompts: [],
  });
  expect(textOf(other!.messages[0]!.content)).toBe("Old history");
  expect(resumed.tasks.map(({ result }) => result)).toEqual([null, "Counted", "Owed", "FINAL", null]);
});
