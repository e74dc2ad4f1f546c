import { expect } from "vitest";
import { fold, initialState, snapshot } from "../../src/index.js";
import { wordsIn } from "../../src/recording/anonymize/vocabulary.js";
import { VOCABULARIES } from "../../src/recording/anonymize/vocabularies/index.js";
import { savedSession } from "../../src/recording/anonymize/vocabularies/saved-session.js";
import { AGENT_NAMES } from "../../src/recording/anonymize/vocabularies/signs.js";
import { anonymize } from "../../src/recording/index.js";

const tokensOf = (text: string) => text.match(/[\p{L}\p{N}]+/gu) ?? [];
const LISTED = new Set(
  [...VOCABULARIES, savedSession(), { names: AGENT_NAMES }].flatMap(
    ({ keys, words, names = [], lines = [] }) =>
      [...wordsIn(keys), ...wordsIn(words), ...names, ...lines].flatMap(tokensOf),
  ),
);

const KEYWORDS = ["true", "false", "null"];

/** Every key and string, with base64 decoded. */
function stringsOf(value: unknown): string[] {
  if (typeof value === "object" && value !== null)
    return Object.entries(value).flatMap(([key, child]) => [
      ...(Array.isArray(value) ? [] : [key]),
      ...stringsOf(child),
    ]);
  if (typeof value !== "string" || /^\d{4}-\d\d-\d\dT/.test(value)) return [];
  const decoded = Buffer.from(value, "base64");
  if (decoded.toString("base64") === value && decoded.includes("anon")) return [String(decoded)];
  return [value.replaceAll("\\n", " ")];
}

/** A status that nobody has defined could be any text, so it becomes a placeholder too. */
const known = (word) => (word === null || tokensOf(word).every((token) => LISTED.has(token)) ? word : "?");

/** What must not change: how many there are of each entity, and their statuses. */
export function outline(events, options?) {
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
      usage: [session.usage?.used, session.usage?.size, session.usage?.percent, session.usage?.cost?.amount],
      tokens: session.turns.map(({ usage }) => usage?.totalTokens),
      lines: session.toolCalls.flatMap(({ locations }) => locations.map(({ line }) => line)),
    })),
    tasks: tasks.map(({ source, status, delivery, runs }) => [source, status, delivery, statuses(runs)]),
    elicitations: statuses(elicitations),
    diagnostics: diagnostics.map(({ code }) => code),
  };
}

export function expectAnonymous(events, options?) {
  const anonymous = anonymize(events);
  const left = stringsOf(anonymous.map(({ message }) => message))
    .join(" ")
    .replace(/anon\d+|\b\d{1,4}\b|\bq\d/g, " ");
  expect(tokensOf(left).filter((token) => !LISTED.has(token) && !KEYWORDS.includes(token))).toEqual([]);
  expect(outline(anonymous, options)).toEqual(outline(events, options));
}
