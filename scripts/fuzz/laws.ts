import assert from "node:assert/strict";

import { fold, type AcpEvent } from "@acp-fold/core";
import {
  createRecordingReader,
  readRecording,
  redactRecording,
  writeRecording,
} from "@acp-fold/core/recording";
import fc from "fast-check";
import { LINE_SHAPES, PROXY_SHAPES, SHAPES } from "../../packages/core/test/recording/shapes.js";
import { fixture, FIXTURES } from "../../packages/core/test/recording/traffic.js";

const RECORDINGS = FIXTURES.map((name) => readRecording(fixture(name)).events);

const place = fc.noBias(fc.nat(1e6));
const excerpt = fc
  .tuple(fc.nat(RECORDINGS.length - 1), place, fc.integer({ min: 3, max: 12 }))
  .map(([which, from, length]) => {
    const events = RECORDINGS[which] ?? [];
    return events.slice(from % Math.max(1, events.length - length)).slice(0, length);
  });

const debris = fc.oneof(
  fc.constantFrom(
    ...'{}[]",:\\#\0\ufeff\ud83d'.split(""),
    "",
    "null",
    '{"',
    '"{\\"',
    '"__proto__":{"polluted":1},',
  ),
  fc.string({ unit: "binary", maxLength: 8 }).map((text) => text.replace(/[\r\n]/g, "")),
);
const edit = fc.record({ at: place, remove: fc.constantFrom(0, 1, 2, 40, 1e6), insert: debris });
const editAcrossLines = fc.record({
  at: place,
  remove: fc.nat(300),
  insert: fc.oneof(debris, fc.constantFrom("\n", "\r", "\r\n")),
});

function apply(text: string, change: { at: number; remove: number; insert: string }): string {
  const at = change.at % (text.length + 1);
  return text.slice(0, at) + change.insert + text.slice(at + change.remove);
}

function write(shape: string, events: readonly AcpEvent[]): string {
  return SHAPES[shape]?.(events) ?? "";
}

function withoutTimes(events: readonly AcpEvent[]): unknown {
  return events.map(({ from, message }) => [from, message]);
}

const damagedLog = fc
  .tuple(fc.constantFrom(...Object.keys(SHAPES)), excerpt, fc.array(editAcrossLines, { maxLength: 6 }))
  .map(([shape, events, edits]) => edits.reduce(apply, write(shape, events)));

const acpKey = fc.constantFrom(
  ..."jsonrpc id method params result error from message at kind payload update sessionUpdate sessionId".split(
    " ",
  ),
);
const acpWord = fc.constantFrom(
  "agent",
  "host",
  "response",
  "initialize",
  "session/update",
  "session/prompt",
);
const { record: oddRecord } = fc.letrec<{ record: unknown; value: unknown }>((tie) => ({
  record: fc.dictionary(acpKey, tie("value"), { maxKeys: 5 }),
  value: fc.oneof({ maxDepth: 3 }, acpWord, fc.jsonValue({ maxDepth: 1 }), tie("record")),
}));
const oddLog = fc.array(oddRecord).map((records) => records.map((one) => JSON.stringify(one)).join("\n"));
const anyLog = fc.oneof(damagedLog, oddLog);

const LAWS: Record<string, fc.IProperty<unknown[]>> = {
  "any text reads, redacts and folds": fc.property(anyLog, (text) => {
    const { events, lines, problems } = readRecording(text);
    const lastLine = text.split(/\r\n?|\n/).length;
    assert.equal(lines.length, events.length);
    assert.ok(events.length > 0 || problems.length > 0);
    assert.ok([...lines, ...problems.map(({ line }) => line)].every((line) => line >= 1 && line <= lastLine));
    fold(redactRecording(events).events);
    assert.ok(!("polluted" in {}));
  }),

  "where the text is cut makes no difference": fc.property(
    anyLog,
    fc.integer({ min: 1, max: 99 }),
    (text, size) => {
      const options = { maxLineBytes: size * 20 };
      const reader = createRecordingReader(options);
      const pieces = [];
      for (let at = 0; at < text.length; at += size) pieces.push(reader.push(text.slice(at, at + size)));
      pieces.push(reader.end());
      assert.deepEqual(readRecording(text, options), {
        ...pieces.at(-1),
        events: pieces.flatMap(({ events }) => events),
        lines: pieces.flatMap(({ lines }) => lines),
        problems: pieces.flatMap(({ problems }) => problems),
      });
    },
  ),

  "what was read reads the same once written": fc.property(damagedLog, (text) => {
    const written = writeRecording(readRecording(text).events);
    assert.equal(writeRecording(readRecording(written).events), written);
  }),

  "every shape gives the same senders and messages": fc.property(
    fc.constantFrom(...Object.keys(SHAPES)),
    fc.nat(RECORDINGS.length - 1),
    (shape, which) => {
      const events = RECORDINGS[which] ?? [];
      const read = readRecording(write(shape, events));
      assert.deepEqual(withoutTimes(read.events), withoutTimes(events));
      // Without labels, an error for an id that both sides have open is a guess, and rightly a warning.
      assert.ok(read.problems.every(({ severity }) => severity === "warning"));
    },
  ),

  "a proxy's log gives what the client sent and received": fc.property(
    fc.constantFrom(...Object.values(PROXY_SHAPES)),
    fc.nat(RECORDINGS.length - 1),
    (shape, which) => {
      const events = RECORDINGS[which] ?? [];
      assert.deepEqual(withoutTimes(readRecording(shape(events)).events), withoutTimes(events));
    },
  ),

  "a damaged line costs no other line": fc.property(
    fc.constantFrom(...Object.keys(LINE_SHAPES)),
    excerpt,
    place,
    edit,
    (shape, events, which, change) => {
      const index = which % events.length;
      const lines = write(shape, events).split("\n");
      const others = (text: string): unknown[] => {
        const read = readRecording(text);
        return read.events.filter((_, n) => read.lines[n] !== index + 1).map(({ message }) => message);
      };
      // The first line shows that the log is ACP, whichever of the others is lost.
      fc.pre(index > 0 && readRecording(lines[0] ?? "").events.length > 0);
      const damaged = lines.with(index, apply(lines[index] ?? "", change));
      assert.deepEqual(others(damaged.join("\n")), others(lines.join("\n")));
    },
  ),

  "a message is never lost to a cut without a problem": fc.property(
    fc.constantFrom(...Object.keys(SHAPES)),
    excerpt,
    place,
    (shape, events, at) => {
      const text = write(shape, events);
      const kept = text.slice(0, at % text.length);
      fc.pre(/jsonrpc[^}]*$/.test(kept));
      assert.notDeepEqual(readRecording(kept).problems, []);
    },
  ),
};

/** Gives each law an equal share of the time, and prints the smallest input that breaks it. */
export function checkLaws(seconds: number, seed: number): boolean {
  const laws = Object.entries(LAWS);
  const results = laws.map(([name, law]) => {
    const interruptAfterTimeLimit = (seconds * 1000) / laws.length;
    const result = fc.check(law, {
      seed,
      numRuns: Infinity,
      interruptAfterTimeLimit,
      includeErrorInReport: true,
    });
    console.log(`${result.failed ? "FAIL" : "ok  "} ${name} (${result.numRuns} inputs)`);
    if (result.failed) console.log(fc.defaultReportMessage(result));
    return !result.failed;
  });
  return results.every(Boolean);
}
