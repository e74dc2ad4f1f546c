import { describe, expect, test } from "vitest";
import { createRecordingReader, readRecording } from "../../src/recording/index.js";
import { SHAPES } from "./shapes.js";
import { call, jsonLines, say, TURN } from "./traffic.js";

const [a, b, c] = ["a", "b", "c"].map((text) => JSON.stringify(say(text).message));
const indent = (line) => JSON.stringify(JSON.parse(line), null, 2);

function outcome(text, options?) {
  const { events, problems } = readRecording(text, options);
  return {
    said: events.map(({ message }) => message.params.update.content.text).join(""),
    problems: problems.map(({ line, severity }) => `${line} ${severity}`),
  };
}

describe("the way a file was saved costs nothing", () => {
  test.each([
    ["a BOM, also where two files were joined", `\ufeff${a}\n\ufeff${b}`, [1, 2]],
    ["CRLF", `${a}\r\n${b}\r\n`, [1, 2]],
    ["CRLF translated twice", `${a}\r\r\n${b}\r\r\n`, [1, 2]],
    ["CR", `${a}\r${b}\r`, [1, 2]],
    ["blank lines and padding", `\n  ${a}\t\n\n${b}\n\0\0\0`, [2, 4]],
    ["a header, and records that are commented out", `Log of today\n# ${c}\n${a}\n// ${c}\n${b}`, [3, 5]],
    ["numbered lines", `#1 ${a}\n#2 ${b}`, [1, 2]],
    ["chatter between prefixed lines", `< ${a}\nError: boom {\n  code: 'X'\n}\n< ${b}`, [1, 5]],
    ["an array that was never closed", `[\n${a},\n${b},\n`, [2, 3]],
  ])("%s", (_, text, lines) => {
    const { skipped: _skipped, ...read } = readRecording(text);
    expect(read).toEqual({ events: [say("a"), say("b")], lines, problems: [] });
  });
});

describe("a broken record is a problem with its line, and costs nothing else", () => {
  test("wherever a line is torn", () => {
    for (let length = 1; length < b.length; length++) {
      expect(outcome(`${a}\n${b.slice(0, length)}\n${c}\n`)).toEqual({ said: "ac", problems: ["2 error"] });
      expect(outcome(`${a}\n${b.slice(0, length)}`)).toEqual({ said: "a", problems: ["2 warning"] });
    }
  });

  test("wherever a line has lost its start, also the first", () => {
    const whole = JSON.stringify({
      at: 1,
      ...call("t", { content: [{ type: "diff", path: "/a" }], rawInput: { a: '{"b":1}' } }),
    });
    for (let from = 1; from < whole.length; from++) {
      const rest = whole.slice(from);
      const { problems } = readRecording(`${a}\n${rest}\n${c}\n`);
      expect(
        problems.map(({ line }) => line),
        rest,
      ).toContain(2);
      expect(
        problems.every(({ line, text }) => line === 2 && rest.includes(text.replace("…", ""))),
        rest,
      ).toBe(true);
      if (rest.length > 1) expect(readRecording(`${rest}\n${c}\n`).problems[0]?.line, rest).toBe(1);
    }
  });

  test.each([
    ["\0".repeat(9), "error"],
    ["[ERROR] out of memory", "warning"],
    ["(node:1) Warning: deprecated", "warning"],
    ["✗ gave up", "warning"],
  ])("a line %j is listed with its text, each time", (text, severity) => {
    const { events, problems } = readRecording([a, text, b, text, c, text, ""].join("\n"));
    expect(events).toHaveLength(3);
    expect(problems).toMatchObject([2, 4, 6].map((line) => ({ line, severity, text })));
  });

  test("NULs before a record, and an alarm among headers", () => {
    expect(outcome(`${a}\n\0\0${b}\n`)).toEqual({ said: "ab", problems: ["2 error"] });
    expect(outcome(`<<< 1\n${a}\n<<< 2\n${b}\n[ERROR] out of memory\n<<< 3\n${c}`)).toEqual({
      said: "abc",
      problems: ["5 warning"],
    });
  });

  test("a long line is listed with its start, which ends between words", () => {
    expect(readRecording(`${a}\nOops ${"x".repeat(999)}`).problems[0].text).toBe("Oops …");
    expect(readRecording(`Oops ${"x".repeat(999)}\n${a}`, { maxLineBytes: 500 }).problems[0].text).toBe(
      "Oops …",
    );
  });

  test("wherever an indented value is torn", () => {
    for (let length = 1; length < indent(b).length; length++) {
      const text = `${indent(a)}\n${indent(b).slice(0, length)}\n${indent(c)}\n`;
      expect(outcome(text)).toEqual({ said: "ac", problems: ["15 error"] });
    }
  });

  test.each([
    ["a missing colon", `${a}\n${b.replace('"params":', '"params"')}\n${c}`, "ac", ["2 error"]],
    [
      "a lost beginning, whose inside is not taken for a bare update",
      `${a.slice(20)}\n${b}`,
      "b",
      ["1 error"],
    ],
    ["a new run that writes on after a torn line", `${a.slice(0, 30)}${b}\n${c}`, "bc", ["1 error"]],
    ["Python's syntax", `${a}\n${b.replaceAll('"', "'")}`, "a", ["2 error"]],
    [
      "a message that a logger cut short",
      jsonLines([{ msg: a }, { msg: `${b.slice(0, 60)}…` }]),
      "a",
      ["2 error"],
    ],
    ["nothing but broken traffic", `${a.slice(0, -1)}\n${b.replace(":", "")}`, "", ["1 error", "2 error"]],
    [
      "a torn line whose prefix the next lines share",
      `msg="in{"\nmsg=${JSON.stringify(`in ${b}`)}`,
      "b",
      ["1 error"],
    ],
    ["a run of stray text", `${a}\nTraceback:\n  File x\n${b}`, "ab", ["2 warning"]],
    [
      "stray lines in a row",
      `${a}\nOops\nAgain\n<html>\n\uFFFD\n-----\n${b}`,
      "ab",
      ["2 warning", "3 warning", "4 warning", "5 warning"],
    ],
    ["a torn document", `{"log": [\n  ${a},\n  ${b},\n  ${c.slice(0, 30)}`, "ab", ["1 warning", "4 warning"]],
    [
      "one broken item of a document",
      `{"log": [\n  ${a},\n  ${b.replace(":", "")},\n  ${c}\n]}`,
      "ac",
      ["1 error", "3 error"],
    ],
  ])("%s", (_, text, said, problems) => {
    expect(outcome(text)).toEqual({ said, problems });
  });

  test("nesting deeper than the call stack", () => {
    const deep = `${'{"x":'.repeat(50_000)}1${"}".repeat(50_000)}`;
    const withDeep = b.replace('"content"', `"_meta":${deep},"content"`);
    const repeated = JSON.stringify(JSON.parse(b).params).replace('"content"', `"_meta":${deep},"content"`);
    expect(outcome(`${deep}\n${withDeep}\n{"one":${repeated},"two":${repeated}}`).said).toMatch(/^b+$/);
  });
});

describe("the line limit", () => {
  test("counts bytes, and skips only the long line", () => {
    const wide = a.replace('"a"', '"é"');
    expect(outcome(`${a}\n${wide}\n${c}`, { maxLineBytes: a.length })).toEqual({
      said: "ac",
      problems: ["2 error"],
    });
  });

  test("holds for a record of many lines", () => {
    const long = indent(b.replace('"b"', `"${"b".repeat(150)}"`));
    expect(outcome(`${a}\n${long}\n${c}`, { maxLineBytes: 200 })).toEqual({
      said: "ac",
      problems: ["2 error"],
    });
  });

  test("does not hold for a whole array", () => {
    expect(outcome(`[\n${a},\n${b},\n${c}\n]`, { maxLineBytes: 200 })).toEqual({ said: "abc", problems: [] });
  });
});

describe("streaming", () => {
  test.each(Object.entries(SHAPES))("%s reads the same a character at a time", (_, shape) => {
    const text = shape(TURN).replaceAll("\n", "\r\n");
    const reader = createRecordingReader();
    const pieces = [...text.split("").map((char) => reader.push(char)), reader.end()];
    const all = (list) => pieces.flatMap((piece) => piece[list]);
    expect({
      events: all("events"),
      lines: all("lines"),
      problems: all("problems"),
      skipped: pieces.at(-1).skipped,
    }).toEqual(readRecording(text));
  });

  test("an end that finds nothing held back lets the log go on", () => {
    const reader = createRecordingReader();
    reader.push(`${a}\n`);
    expect(reader.end()).toEqual({ events: [], lines: [], problems: [] });
    expect(reader.push(`${b}\n`)).toEqual({ events: [say("b")], lines: [2], problems: [] });
  });

  test("an event comes out as soon as its line is complete, also in an array", () => {
    const reader = createRecordingReader();
    expect(reader.push(`[\n${a},\n${b.slice(0, 9)}`).events).toEqual([say("a")]);
    expect(reader.push(`${b.slice(9)},\n`).events).toEqual([say("b")]);
  });
});
