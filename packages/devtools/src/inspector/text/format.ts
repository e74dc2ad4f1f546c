import { isObject } from "@acp-fold/core";

const PREVIEW_CHARS = 120;
const CONTROL_PICTURES = 0x2400;

/** Shows the characters that would be invisible or would reorder the text around them. */
export function visible(text: string): string {
  return text.replaceAll(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, (char) => {
    const code = char.charCodeAt(0);
    return code < 0x20
      ? String.fromCharCode(CONTROL_PICTURES + code)
      : `\\u${code.toString(16).padStart(4, "0")}`;
  });
}

/** Text from a stream, made fit for one line. */
export function oneLine(text: string): string {
  const clipped = text.length > PREVIEW_CHARS ? `${text.slice(0, PREVIEW_CHARS)}…` : text;
  return visible(clipped).replaceAll("\n", "↵");
}

/** An event's `at`. In a line it is the time of day, and in JSON it has the date too. */
export class Time {
  readonly #ms: number;

  constructor(ms: number) {
    this.#ms = ms;
  }

  toJSON(): string {
    // A clock that gives a date before 1973 has counted from its own start.
    return this.#ms > 1e11 && this.#ms < 1e14 ? new Date(this.#ms).toISOString() : `${this.#ms / 1000}s`;
  }

  toString(): string {
    return this.toJSON().replace(/.*T(.*)Z/, "$1 UTC");
  }
}

/** The start of a value, at a cost that does not depend on its size. */
export function preview(value: unknown, depth = 3): string {
  if (typeof value === "string") return `"${oneLine(value)}"`;
  if (value instanceof Time) return value.toString();
  if (Array.isArray(value)) return `[${previewItems(value, depth, (item) => preview(item, depth - 1))}]`;
  if (!isObject(value)) return String(value);
  return `{${previewItems(Object.keys(value), depth, (key) => `${oneLine(key)}: ${preview(value[key], depth - 1)}`)}}`;
}

function previewItems<T>(items: readonly T[], depth: number, show: (item: T) => string): string {
  const shown: string[] = [];
  let chars = 0;
  for (const item of items) {
    if (depth === 0 || chars > PREVIEW_CHARS) return [...shown, "…"].join(", ");
    const text = show(item);
    shown.push(text);
    chars += text.length;
  }
  return shown.join(", ");
}

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)}ms`;
  if (ms < 60_000) return `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 1)}s`;
  const minutes = Math.floor(ms / 60_000);
  return minutes < 60
    ? `${minutes}m ${Math.floor(ms / 1000) % 60}s`
    : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

/** The end of an id, which is where generated ids differ. */
export function shortId(id: string): string {
  return oneLine(id.length > 7 ? `…${id.slice(-5)}` : id);
}

/** Blocks that hold nothing but text read better as that text. */
export function plainly(value: unknown): unknown {
  if (!Array.isArray(value) || value.length === 0) return value;
  const texts = value.map((block) =>
    isObject(block) && Object.keys(block).length === 2 ? block.text : undefined,
  );
  return texts.every((text) => typeof text === "string") ? texts.join("") : value;
}
