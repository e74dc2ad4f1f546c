import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fold, initialState, restore, snapshot, textOf, type AcpEvent, type AcpState } from "../src/index.js";
import { filesIn, fixtures, readEvents } from "./wire.js";

const CLOSED: AcpEvent = { from: "host", message: { type: "connection.closed" } };

/** Each file of a folder, with the recording that it was taken from. */
function storedIn(folder: string) {
  const url = new URL(`format-2/${folder}/`, fixtures);
  return filesIn(url, ".json").map((name) => {
    const read = (suffix: string) =>
      readEvents(new URL(`recordings/${name.replaceAll("+", "/").replace(".json", suffix)}`, fixtures));
    const stored = JSON.parse(readFileSync(new URL(name, url), "utf8"));
    const { internal: _internal, format: _format, sessionId: _sessionId, ...entities } = stored;
    return { name, stored, entities, live: read(".jsonl"), replay: () => read(".replay.jsonl") };
  });
}

function outline(state: AcpState) {
  const { sessions, tasks } = snapshot(state);
  return {
    tasks: tasks.map(({ id, status, result }) => [id, status, result]),
    sessions: sessions.map((session) => ({
      replaying: session.replaying,
      rows: session.timeline.map(({ type }) => type),
      said: session.messages.map(({ role, content }) => [role, textOf(content)]),
      calls: session.toolCalls.map(({ key, status, content }) => [key, status, content]),
      answers: session.permissions.map(({ status, optionId }) => [status, optionId]),
      terminals: session.terminals.map(({ output }) => output),
    })),
  };
}

test.each(storedIn("halfway"))("$name opens whole in mid-turn, and goes on", ({ stored, entities, live }) => {
  expect(snapshot(restore(stored))).toMatchObject(entities);
  expect(outline(fold(live.slice(stored.events), restore(stored)))).toEqual(outline(fold(live)));
});

test.each(storedIn("reloading"))("$name opens whole in a replay, which ends as it began", (file) => {
  const { stored, entities, live, replay } = file;
  const events = [...live, CLOSED, ...replay()];
  const replaced = fold(events, initialState({ replay: "replace" }));
  expect(snapshot(restore(stored))).toMatchObject(entities);
  expect(outline(fold(events.slice(stored.events), restore(stored)))).toEqual(outline(replaced));
  expect(outline(fold([CLOSED], restore(stored)))).toEqual(outline(fold([...live, CLOSED])));
});

test.each(storedIn("sessions"))("$name is restored whole, and a reload merges", (file) => {
  const { stored, entities, live, replay } = file;
  const state = fold([{ from: "host", message: { type: "session.restored", snapshot: stored } }]);
  const { sessions, tasks } = snapshot(fold([CLOSED], restore(stored)));
  expect(snapshot(restore(stored))).toMatchObject(entities);
  expect(snapshot(state)).toMatchObject({ sessions, tasks, diagnostics: [] });
  expect(outline(fold(replay(), state))).toEqual(outline(fold([...live, CLOSED, ...replay()])));
});

test("format 2 cannot say that `replace` was chosen, so a later replay merges", () => {
  const { stored, live, replay } = storedIn("halfway").find(({ name }) => name.includes("v2+mixed"))!;
  const reloaded = fold([...live.slice(stored.events), CLOSED, ...replay()], restore(stored));
  expect(outline(reloaded)).toEqual(outline(fold([...live, CLOSED, ...replay()])));
  expect(outline(reloaded).sessions[0]!.answers).not.toEqual([]);
});
