import { readdirSync, readFileSync } from "node:fs";
import { fold, initialState, type AcpEvent } from "@acp-fold/core";
import { createHistory, firstDifference, readRecording } from "@acp-fold/core/recording";
import { firstValueFrom, lastValueFrom } from "rxjs";
import { expect, test } from "vitest";
import { followUp, held } from "../../../../stories/scenarios/host.js";
import { hastyServer, truthfulServer } from "../../../../stories/scenarios/wire.js";
import { callReportsOf } from "../../src/inspector/log/frame.js";
import { openLog, type Log } from "../../src/inspector/log/log.js";
import { Partings } from "../../src/inspector/log/partings.js";
import { switchOff } from "../../src/inspector/log/position.js";
import { search } from "../../src/inspector/log/search.js";
import { recipeFor } from "../../src/inspector/log/sides.js";
import { lastedAt, listSpans, statusAt } from "../../src/inspector/log/spans.js";
import { summarize } from "../../src/inspector/log/summary.js";
import { titleOf } from "../../src/inspector/log/titles.js";
import { preview } from "../../src/inspector/text/format.js";
import { readable } from "../../src/inspector/text/readable.js";
import { handshake, report, tour, update } from "./logs.js";

const open = (events: readonly AcpEvent[]) => lastValueFrom(openLog(events, {}));
const READ = { entity: "toolCall", sessionId: "main", key: "read" } as const;

const recordings = readdirSync("fixtures", { recursive: true, encoding: "utf8" }).filter(
  // Cline's updates come before their calls, so there the versions part earlier.
  (path) => path.endsWith("mixed.jsonl") && /^(recordings|agents)/.test(path) && !path.includes("cline"),
);

test.for(recordings)("the versions first differ at a null title that is put into %s", async (path) => {
  const events = [...readRecording(readFileSync(`fixtures/${path}`, "utf8")).events];
  const seq = events.findIndex((event) => callReportsOf(event).some(({ fields }) => fields.title)) + 1;
  const [{ id, sessionId }] = callReportsOf(events[seq - 1]);
  events.splice(
    seq,
    0,
    update({ sessionUpdate: "tool_call_update", toolCallId: id, title: null }, sessionId),
  );
  const log = await open(events);
  const [v1, v2] = ([1, 2] as const).map((version) =>
    createHistory(events, recipeFor({ version, dialect: null }, log, []).from),
  );
  const { differences, ...first } = firstDifference(v1, v2);
  expect(first).toEqual({ seq });
  expect(differences).toContainEqual(
    expect.objectContaining({ field: "title", a: expect.any(String), b: null }),
  );
});

test("a log that begins late is compared from the state that it began with", () => {
  const history = createHistory(tour.slice(8), fold(tour.slice(0, 8)));
  const [v1, v2] = ([1, 2] as const).map((version) =>
    createHistory(tour.slice(8), recipeFor({ version, dialect: null }, { history } as Log, []).from),
  );
  expect(firstDifference(v1, v2)).toMatchObject({ seq: 9, differences: [{ a: "Second title", b: null }] });
  expect(new Partings(v1, v2).upTo(9)).toEqual([READ]);
});

test("a call is called by its title at the step, and by its key while it has none", () => {
  const reports = [{ kind: "read" }, { title: "Old" }, { title: null }, { title: "New" }, { title: 7 }];
  const history = createHistory(
    reports.map((fields) => report(fields)),
    initialState({ protocolVersion: 2 }),
  );
  expect(reports.map((_, seq) => titleOf(history, READ, seq))).toEqual(["read", "Old", "read", "New", "New"]);
});

test.for([
  [1, "ignored"],
  [2, "cleared"],
] as const)("in v%i a row gives the new status, and says that a null was %s", ([version, verb]) => {
  const first = report({ sessionUpdate: version === 1 ? "tool_call" : "tool_call_update", title: "Old" });
  const history = createHistory([...handshake(version), first, report({ title: null, status: "failed" })]);
  const { outcomes } = summarize(history, history, { first: 3, last: 3 });
  expect(outcomes.map(({ text }) => text)).toEqual(["failed", `${verb} title`]);
});

test.for([
  ["last title", [6, 7, 9, 12]],
  ["ignored title", [9]],
  ["search · created", [8]],
] as const)("a search for %s finds the rows that show it", async ([text, rows]) => {
  const log = await open(tour);
  expect([...(await firstValueFrom(search(log, log.history, 13, text)))]).toEqual(rows);
});

test("an event that is switched off keeps its time", () => {
  const without = followUp.map(switchOff([0, 4, followUp.length - 1]));
  expect(without.map(({ at }) => at)).toEqual(followUp.map(({ at }) => at));
});

async function runsOf(events: readonly AcpEvent[], seq = events.length - 1) {
  const log = await open(events);
  const state = log.history.stateAt(seq);
  return listSpans(log.history, log.last)
    .filter(({ runId }) => runId !== undefined)
    .map((span) => `${span.runId} ${statusAt(span, seq, state)} ${lastedAt(span, seq, state, log) ?? "?"}`);
}

test("a held run that becomes a follow-up is one bar", async () => {
  expect(await runsOf(held, 5)).toEqual(["A completed 4000", "B held ?"]);
  expect(await runsOf(held)).toEqual(["A completed 4000", "B completed 4000"]);
});

test("a run that is known only from a task server's reports has no duration", async () => {
  expect(await runsOf(truthfulServer)).toEqual(["1 completed ?", "1 unknown ?", "2 completed ?"]);
  expect(await runsOf(hastyServer)).toEqual(["1 completed ?", "1 completed ?", "2 completed ?"]);
});

test("the fold's times read as times and JSON text as JSON, and the rest as it was sent", () => {
  const at = Date.UTC(2026, 11, 25, 15, 32, 23, 70);
  const shown = (field, value) => preview(readable(value, field));
  expect(shown("runs", [{ endedAt: at }])).toBe("[{endedAt: 15:32:23.070 UTC}]");
  expect(shown("startedAt", 24_500)).toBe("24.5s");
  expect(shown("rawInput", `{"createdAt":${at}}`)).toBe(`{createdAt: ${at}}`);
  for (const text of ["[not JSON]", "[12345678901234567890]"]) expect(readable(text, "rawOutput")).toBe(text);
});
