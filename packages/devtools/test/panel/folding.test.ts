import { readFileSync } from "node:fs";
import { createStore, fold, initialState, snapshot } from "@acp-fold/core";
import { compare, createHistory, readRecording } from "@acp-fold/core/recording";
import { BehaviorSubject, firstValueFrom } from "rxjs";
import { expect, test } from "vitest";
import { writeTest } from "../../src/inspector/export/files.js";
import { followHistory } from "../../src/inspector/log/follow.js";
import { differencesOf, Partings } from "../../src/inspector/log/partings.js";
import { AT_END } from "../../src/inspector/log/position.js";
import { joinLog, splitLog, type SentLog } from "../../src/storybook/channel.js";
import { statesOf } from "../../src/storybook/states.js";
import { chunk, report, tour } from "./logs.js";

const chunks = (length: number) => Array.from({ length }, (_, n) => chunk(`${n} `));

test("a story gets the state of a plain fold at every step, in any order", () => {
  const events = chunks(300);
  const stateAt = statesOf(events, { protocolVersion: 2 });
  for (const seq of [255, -1, 299, 0, 127, 126, 128, 256]) {
    const folded = fold(events.slice(0, seq + 1), initialState({ protocolVersion: 2 }));
    expect(snapshot(stateAt(seq))).toEqual(snapshot(folded));
  }
});

test.for([0, 5000, 12_345])("a log of %i events crosses the channel whole, and once", (length) => {
  const events = chunks(length);
  const problems = [{ line: 3, severity: "error" as const, message: "Torn." }];
  const log = { storyId: "s", options: {}, at: null, events, lines: events.map((_, n) => n + 1), problems };
  const arrived: SentLog[] = [];
  const receive = joinLog((progress, sent) => progress === 1 && arrived.push(sent));
  for (const part of splitLog(log)) receive(part);
  expect(arrived).toMatchObject([log]);
});

test.for([
  ["the tour", tour],
  [
    "Claude's traffic",
    readRecording(readFileSync("fixtures/recordings/claude-agent-acp/v1/mixed.jsonl", "utf8")).events,
  ],
] as const)("Compare shows at each step of %s what comparing the whole states finds", ([, events]) => {
  const a = createHistory(events);
  const b = createHistory(events, initialState({ dialect: "t3code" }));
  const partings = new Partings(a, b);
  let found = 0;
  for (let seq = 0; seq < events.length; seq++) {
    const [stateA, stateB] = [a.stateAt(seq), b.stateAt(seq)];
    const shown = partings
      .upTo(seq)
      .flatMap((ref) =>
        differencesOf(ref, stateA, stateB).map(({ field }) => `${ref.entity} ${ref.key} ${field}`),
      );
    const expected = compare(stateA, stateB).map(({ entity, key, field }) => `${entity} ${key} ${field}`);
    expect(shown.sort()).toEqual(expected.sort());
    found += shown.length;
  }
  expect(found).toBeGreaterThan(0);
});

test("a test of a store that has already run holds its earlier state, without secrets", async () => {
  const store = createStore(fold([...tour, report({ rawInput: { password: "hunter2-secret" } })]));
  const log = await firstValueFrom(followHistory(createHistory(store), new BehaviorSubject(AT_END)));
  const call = { entity: "toolCall", sessionId: "main", key: "read" } as const;
  const written = [...writeTest(log, log.history, log.last, call)].at(-1);
  expect(written).toEqual({ text: expect.stringMatching(/restore\(.*toEqual.*Last title/s), removed: 1 });
  expect(JSON.stringify(written)).not.toContain("hunter2");
});
