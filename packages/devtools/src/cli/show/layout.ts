import type { Connection, ContentBlock, Snapshot } from "@acp-fold/core";
import { brief, count, indent, shorten } from "../format.js";
import type { Line } from "../terminal.js";

/** Made as they are printed, since one message may have millions. */
export type Lines = Iterable<Line>;

const LABEL_WIDTH = 11;
/** Of a tool's output. Messages are shown whole. */
const OUTPUT_LINES = 4;

/** A heading, and the lines of each item under it. Without items it is nothing. */
export function* section<Item>(title: string, items: readonly Item[], linesOf: (item: Item) => Lines): Lines {
  if (items.length > 0) yield* [[], [["bold", title]]] satisfies Line[];
  for (const item of items) yield* indent(linesOf(item));
}

/** Lines under one label, which stands in a column of its own. */
export function* labelled(label: string, lines: Lines): Lines {
  let shown = label;
  for (const line of lines) {
    yield [["dim", shown.padEnd(LABEL_WIDTH)], ...line];
    shown = "";
  }
}

/** Those of the facts that are there, on one dim line. */
export function factLines(facts: readonly (string | false | null | undefined)[]): Line[] {
  const known = facts.filter(Boolean);
  return known.length > 0 ? [[["dim", known.join(", ")]]] : [];
}

/** Each top-level property of an extension's data, which is what `blame` knows as its fields. */
export function extensionLines({ name, data }: Snapshot["extensions"][number]): Line[] {
  const fields = Object.entries(data).map(([field, value]): Line => [`  ${field}: ${brief(value)}`]);
  return [[name], ...fields];
}

/** The built-in extensions keep notes for themselves, which `--json` has. */
export function isUsers({ name }: { readonly name: string }): boolean {
  return !name.startsWith("built-in:");
}

export function errorLines(error: Connection["error"]): Lines {
  if (!error) return [];
  const { method, code, message } = error;
  const facts = [method, code].filter((fact) => fact !== null).join(", ");
  return labelled("error", [[shorten(message), ["dim", facts && ` (${facts})`]]]);
}

export function* textLines(text: string | null): Generator<readonly [string]> {
  if (!text) return;
  const body = text.replace(/^[\r\n]+/, "").trimEnd();
  for (let start = 0, end = 0; end < body.length || start === 0; start = end + 1) {
    end = body.indexOf("\n", start);
    if (end < 0) end = body.length;
    yield [body.slice(start, body[end - 1] === "\r" ? end - 1 : end).replaceAll("\t", "    ")];
  }
}

export function* outputLines(text: string | null): Lines {
  let total = 0;
  for (const [line] of textLines(text)) if (++total <= OUTPUT_LINES) yield [shorten(line)];
  if (total > OUTPUT_LINES) yield [["dim", `… ${count(total - OUTPUT_LINES, "more line")}`]];
}

export function* contentLines(content: readonly ContentBlock[]): Lines {
  for (const { type, text, uri } of content) {
    if (type === "text") yield* textLines(text ?? "");
    else yield [["dim", typeof uri === "string" ? `[${type} ${shorten(uri)}]` : `[${type}]`]];
  }
}
