import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { opencode } from "../src/agents/index.js";
import { fold, initialState, listPickers, restore, snapshot, textOf, type Snapshot } from "../src/index.js";
import { readRecording } from "../src/recording/index.js";
import { filesIn, fixtures, readEvents, update } from "./wire.js";

const recording = new URL("format-1/recording.jsonl", fixtures);
const stored = JSON.parse(readFileSync(new URL("format-1/snapshot.json", fixtures), "utf8"));

/** A prompt that waited now keeps its key as a message, and those that were stored keep theirs. */
const untimed = (records) =>
  records.map((record) => ({ ...record, at: null, ...(record.role === "user" && { key: null }) }));

/** Without what format 1 had no place for: some times, the unhandled names, and how far signing in and the handshake had come. */
const entitiesOf = ({ sessions, tasks, elicitations }: Snapshot) => ({
  sessions: sessions.map((session) => ({
    ...session,
    timeline: session.timeline.map((row) => (row.type === "message" ? { ...row, key: null } : row)),
    messages: untimed(session.messages),
    permissions: untimed(session.permissions),
  })),
  tasks,
  elicitations: untimed(elicitations),
});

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
  expect(entitiesOf(resumed)).toEqual(
    entitiesOf(snapshot(fold(events, initialState({ extensions: [opencode], replay: "replace" })))),
  );
  const [session, , other] = resumed.sessions;
  expect(session).toMatchObject({
    terminals: [{ output: "aé" }],
    permissions: [{ optionId: "yes" }],
    pendingPrompts: [],
  });
  expect(textOf(other!.messages[0]!.content)).toBe("Old history");
  expect(resumed.tasks.map(({ result }) => result)).toEqual([null, "Counted", "Owed", "FINAL", null]);
});

const halfway = new URL("format-1/halfway/", fixtures);

test.each(filesIn(halfway, ".json"))(
  "a snapshot of real traffic opens whole, and goes on to its end: %s",
  (name) => {
    const { internal, format, ...entities } = JSON.parse(readFileSync(new URL(name, halfway), "utf8"));
    const state = restore({ internal, format, ...entities });
    expect(snapshot(state)).toMatchObject(entities);
    const events = readEvents(new URL(`recordings/${name.replaceAll("+", "/")}l`, fixtures));
    const outline = ({ sessions, tasks }: Snapshot) => ({
      tasks,
      sessions: sessions.map(
        ({ activity, replaying, turns, messages, toolCalls, permissions, terminals }) => {
          const answers = permissions.map(({ status, optionId }) => [status, optionId]);
          return { activity, replaying, turns, messages: untimed(messages), toolCalls, terminals, answers };
        },
      ),
    });
    expect(outline(snapshot(fold(events.slice(entities.events), state)))).toEqual(
      outline(snapshot(fold(events))),
    );
  },
);

test("a field that format 1 did have is still missed", () => {
  const damaged = structuredClone(stored);
  delete damaged.tasks[0].status;
  expect(() => restore(damaged)).toThrow("tasks.0.status is missing");
});

test("a config option that format 1 let pass is kept, and is no picker", () => {
  const older = structuredClone(stored);
  const [session] = older.sessions;
  session.configOptions = [{ id: "mode", name: "Mode", type: "select" }];
  const state = fold([update("current_mode_update", { currentModeId: "plan" }, session.id)], restore(older));
  expect(snapshot(state).sessions[0]).toMatchObject({ configOptions: session.configOptions, modeId: "plan" });
  expect(
    listPickers(restore(snapshot(state)), session.id).filter(
      ({ method }) => method === "session/set_config_option",
    ),
  ).toEqual([]);
});
