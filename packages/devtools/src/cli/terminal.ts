import kleur from "kleur";
import { jsonPieces } from "./json-pieces.js";

// Control characters, line separators, and the marks that reorder text on screen.
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const SHORT_ESCAPES = new Map([
  ["\n", "\\n"],
  ["\r", "\\r"],
  ["\t", "\\t"],
]);
const BATCH_CHARS = 65_536;

type Style = Exclude<keyof typeof kleur, "enabled">;

/** One line of output: plain pieces, and pieces with a style. */
export type Line = readonly (string | readonly [Style, string])[];

function escape(char: string): string {
  return SHORT_ESCAPES.get(char) ?? `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Text that can only be read: what a terminal would obey is written as a JSON escape. */
export function inert(text: string): string {
  return text.replace(UNSAFE, escape);
}

export function inertLines(text: string): string {
  return text.replace(UNSAFE, (char) => (char === "\n" ? char : escape(char)));
}

function write(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(text, () => resolve()));
}

async function writeAll<Item>(items: Iterable<Item>, textOf: (item: Item) => string): Promise<void> {
  let text = "";
  for (const item of items) {
    text += textOf(item);
    if (text.length < BATCH_CHARS) continue;
    await write(text);
    text = "";
  }
  await write(text);
}

/** All readable output passes through here, so no command can forget to make a stream's text inert. */
export function print(lines: Iterable<Line>): Promise<void> {
  const render = (piece: Line[number]): string =>
    typeof piece === "string" ? inert(piece) : kleur[piece[0]](inert(piece[1]));
  return writeAll(lines, (line) => `${line.map(render).join("")}\n`);
}

/** Prints lines of JSON. The escapes that this adds do not change what they mean. */
export function printJsonText(text: string): Promise<void> {
  return write(inertLines(text));
}

export async function printJson(value: unknown): Promise<void> {
  await writeAll(jsonPieces(value), inertLines);
  await write("\n");
}

/** Tells the user something on stderr, apart from the command's result. */
export function note(text: string): void {
  showProgress("");
  process.stderr.write(`${inert(text)}\n`);
}

let isProgressShown = false;

/** Rewrites the terminal's last line. Empty text clears it. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY || (text === "" && !isProgressShown)) return;
  isProgressShown = text !== "";
  process.stderr.cursorTo(0);
  process.stderr.write(inert(text));
  process.stderr.clearLine(1);
}
