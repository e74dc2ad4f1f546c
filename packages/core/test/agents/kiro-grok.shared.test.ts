import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fold, snapshot, textOf } from "../../src/index.js";
import { readRecording } from "../../src/recording/index.js";
import { expectAnonymous } from "../recording/anonymize-suite.js";
import { filesIn } from "../wire.js";

const SHARED = new URL("../../../../../shared/", import.meta.url);
const read = (path: string) => readFileSync(new URL(path, SHARED), "utf8");
const eventsOf = (path: string) => readRecording(read(path)).events;
const folded = (path: string) => snapshot(fold(eventsOf(path)));

const ROWS = /^\| `((?:cyril-kiro|\w+-grok)\/.+?)` ((?:\| \d+ ){7})/gm;
const FACTS = [...read("fidelity/logs/README.md").matchAll(ROWS)].map(
  ([, name, cells]) => [`fidelity/logs/${name}`, cells!.match(/\d+/g)!.map(Number)] as const,
);
const OTHERS = filesIn(new URL("logs/", SHARED), "").flatMap((name) =>
  /(-kiro|-grok)\/|cursor/.test(name) ? `logs/${name}` : [],
);
const ALL = [...FACTS.map(([path]) => path), ...OTHERS];

test("there are logs to test", () => expect([FACTS.length, OTHERS.length]).toEqual([17, 7]));

test.each(FACTS)("%s folds to its counts", (path, [, ...counts]) => {
  const { sessions, elicitations, tasks } = folded(path);
  const turns = sessions.flatMap((session) => (session.parentId === null ? session.turns : []));
  // The README counts a question that comes as a permission request as both.
  const asPermissions = elicitations.filter(({ method }) => method === "session/request_permission");
  expect([
    turns.filter(({ stopReason }) => stopReason !== null).length,
    new Set(sessions.flatMap(({ toolCalls }) => toolCalls.map(({ id }) => id))).size,
    sessions.flatMap(({ permissions }) => permissions).length + asPermissions.length,
    elicitations.length,
    tasks.length,
    sessions.flatMap(({ plans }) => plans.flatMap(({ entries }) => entries)).length,
  ]).toEqual(counts);
});

test.each(ALL)("%s leaves nothing blank, waiting, spinning or without its parent", (path) => {
  const { sessions, elicitations, tasks, diagnostics } = folded(path);
  const work = sessions.flatMap(({ toolCalls, permissions }) => [...toolCalls, ...permissions]);
  expect(
    [...work, ...elicitations, ...tasks].filter(({ status }) => /pending|progress|running/.test(status)),
  ).toEqual([]);
  expect(sessions.flatMap(({ orphans }) => orphans)).toEqual([]);
  expect(
    sessions.flatMap(({ messages }) => messages).filter(({ content }) => textOf(content) === ""),
  ).toEqual([]);
  expect(diagnostics.filter(({ code }) => /^(extension|invalid)/.test(code))).toEqual([]);
  for (const { childId, sessionId, status, result } of tasks) {
    if (childId !== null) expect(sessions.find(({ id }) => id === childId)?.parentId).toBe(sessionId);
    expect(result !== null).toBe(status === "completed");
  }
});

test.each(ALL)("%s folds the same with no word left", (path) => expectAnonymous(eventsOf(path)));

test("a question in a log without request ids gets its answer", () => {
  expect(folded("fidelity/logs/pathway-grok/plan_questions.ndjson").elicitations).toMatchObject([
    { status: "accepted" },
  ]);
});
