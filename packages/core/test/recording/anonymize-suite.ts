import { expect } from "vitest";
import { fold, initialState, snapshot } from "../../src/index.js";
import { wordsIn } from "../../src/recording/anonymize/vocabulary.js";
import { VOCABULARIES } from "../../src/recording/anonymize/vocabularies/index.js";
import { anonymize } from "../../src/recording/index.js";

const tokensOf = (text: string) => text.match(/[\p{L}\p{N}]+/gu) ?? [];
const LISTED = new Set(
  VOCABULARIES.flatMap(({ keys, words, names = [], lines = [] }) =>
    [...wordsIn(keys), ...wordsIn(words), ...names, ...lines].flatMap(tokensOf),
  ),
);

const DERIVED = ["unresolved", "accepted", "declined"];

/** Every key and string, with base64 and JSON text opened. */
function stringsOf(value: unknown): string[] {
  if (typeof value === "object" && value !== null)
    return Object.entries(value).flatMap(([key, child]) => [
      ...(Array.isArray(value) ? [] : [key]),
      ...stringsOf(child),
    ]);
  if (typeof value !== "string" || /^\d{4}-\d\d-\d\dT/.test(value)) return [];
  if (value.startsWith("YW5vb")) return [atob(value)];
  const json = /^(?:```\n)?(\{".*\})(?:\n```)?$/.exec(value)?.[1];
  return json ? stringsOf(JSON.parse(json)) : [value];
}

/** A status that nobody has defined could be any text, so it becomes a placeholder too. */
const known = (word) =>
  word === null || DERIVED.includes(word) || tokensOf(word).every((token) => LISTED.has(token)) ? word : "?";

/** What must not change: how many there are of each entity, and their statuses. */
function outline(events, options) {
  const { sessions, tasks, elicitations, diagnostics } = snapshot(fold(events, initialState(options)));
  const statuses = (list) => list.map(({ status }) => known(status));
  return {
    sessions: sessions.map((session) => ({
      activity: session.activity,
      isChild: session.parentId !== null,
      rows: session.timeline.map(({ type }) => type),
      turns: session.turns.map(({ stopReason }) => known(stopReason)),
      calls: session.toolCalls.map(({ status, mcp, parentId }) => [
        known(status),
        mcp !== null,
        parentId !== null,
      ]),
      permissions: statuses(session.permissions),
      plans: session.plans.map(({ entries }) => statuses(entries)),
      terminals: session.terminals.map(({ exitStatus }) => exitStatus?.exitCode),
      notices: session.notices.length,
    })),
    tasks: tasks.map(({ source, status, delivery, runs }) => [source, status, delivery, statuses(runs)]),
    elicitations: statuses(elicitations),
    diagnostics: diagnostics.map(({ code }) => code),
  };
}

export function expectAnonymous(events, options?) {
  const anonymous = anonymize(events);
  const tokens = new Set(stringsOf(anonymous.map(({ message }) => message)).flatMap(tokensOf));
  expect([...tokens].filter((token) => !LISTED.has(token) && !/^anon\d+$/.test(token))).toEqual([]);
  expect(outline(anonymous, options)).toEqual(outline(events, options));
}
