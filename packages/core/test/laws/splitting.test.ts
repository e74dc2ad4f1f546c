import assert from "node:assert/strict";
import fc from "fast-check";
import { describe, it } from "vitest";
import { fold, initialState, snapshot, type AcpEvent, type Options } from "../../src/index.js";
import { call, patch, say, text, update } from "../wire.js";
import { check, timeout } from "./check.js";
import { maybe, pick } from "./generators/values.js";

/** Cuts anywhere: inside a character, or twice in one place. */
const cuts = fc.array(fc.nat(), { maxLength: 80, size: "max" });

function split<T extends string | Uint8Array>(whole: T, at: readonly number[]) {
  const ends = [...at.map((place) => place % (whole.length + 1)).sort((a, b) => a - b), whole.length];
  return ends.map((end, index) => whole.slice(ends[index - 1] ?? 0, end) as T);
}

const words = fc
  .tuple(
    fc.string({
      unit: pick("a", " ", "\n", "é", "€", "😀", "\ufeff"),
      minLength: 1,
      maxLength: 40,
      size: "max",
    }),
    pick(1, 1, 1, 400),
  )
  .map(([piece, times]) => piece.repeat(times));
const bytes = fc.oneof(
  words.map((sent) => Buffer.from(sent)),
  fc
    .array(pick(0x61, 0xc3, 0xa9, 0xe0, 0xed, 0xef, 0xbb, 0xbf, 0xf0, 0xf4, 0x9f, 0x80, 0xc0, 0xff), {
      maxLength: 30,
    })
    .map((list) => Buffer.from(list)),
);
const terminalChars = maybe(fc.integer({ min: 1, max: 40 }));

const sessionAfter = (events: AcpEvent[], options: Options) =>
  snapshot(fold(events, initialState(options))).sessions[0]!;

function terminalAfter(events: AcpEvent[], protocolVersion: 1 | 2, limit: number | undefined) {
  return sessionAfter(events, { protocolVersion, limits: limit ? { terminalChars: limit } : {} })
    .terminals[0]!;
}

describe("wherever the chunks are cut", { timeout }, () => {
  it("a message has the same content, also while an earlier call makes progress", () => {
    check(60, fc.tuple(words, cuts, maybe(pick("m"))), ([sent, at, messageId]) => {
      const chunks = split(sent, at).flatMap((piece, index) => [
        say(piece, messageId),
        patch("t", { title: String(index) }),
      ]);
      const { messages } = sessionAfter([call("t"), ...chunks], { protocolVersion: 1 });
      assert.deepEqual(
        messages.map(({ content }) => content),
        [[text(sent)]],
      );
    });
  });

  it("a compaction has the same summary", () => {
    check(30, fc.tuple(words, cuts), ([sent, at]) => {
      const chunks = split(sent, at).map((piece) =>
        update("compaction_summary_chunk", { compactionId: "c", content: text(piece) }),
      );
      assert.deepEqual(sessionAfter(chunks, { protocolVersion: 2 }).compactions[0]!.summary, [text(sent)]);
    });
  });

  it("a v2 terminal has the same output, for any bytes and at any limit", () => {
    const chunk = (piece: Uint8Array) =>
      update("terminal_output_chunk", { terminalId: "x", data: Buffer.from(piece).toString("base64") });
    check(100, fc.tuple(bytes, cuts, terminalChars), ([sent, at, limit]) => {
      const terminal = terminalAfter(split(sent, at).map(chunk), 2, limit);
      assert.deepEqual(terminal, terminalAfter([chunk(sent)], 2, limit));
      // One more byte ends any character that is still waiting for its rest.
      const ended = Buffer.concat([sent, Buffer.from("$")]);
      const { output, droppedChars } = terminalAfter(split(ended, at).map(chunk), 2, limit);
      assert.equal(output, ended.toString("utf8").slice(droppedChars));
    });
  });

  it("a v1 terminal has the same output, at any limit", () => {
    const chunk = (data: string) => patch("t", { _meta: { terminal_output: { terminal_id: "x", data } } });
    check(60, fc.tuple(words, cuts, terminalChars), ([sent, at, limit]) => {
      assert.deepEqual(
        terminalAfter([call("t"), ...split(sent, at).map(chunk)], 1, limit),
        terminalAfter([call("t"), chunk(sent)], 1, limit),
      );
    });
  });
});
