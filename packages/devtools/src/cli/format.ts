import type { JsonObject } from "@acp-fold/core";
import type { Line } from "./terminal.js";

const BRIEF_CHARS = 160;

const COLOURS = new Map<string, "green" | "red" | "yellow" | "cyan">([
  ["completed", "green"],
  ["selected", "green"],
  ["failed", "red"],
  ["error", "red"],
  ["auth_required", "yellow"],
  ["warning", "yellow"],
  ["cancelled", "yellow"],
  ["interrupted", "yellow"],
  ["unresolved", "yellow"],
  ["unknown", "yellow"],
]);

/** A status or a severity, in its colour. */
export function statusWord(word: string): Line[number] {
  return [COLOURS.get(word) ?? "cyan", word];
}

export function shorten(text: string): string {
  if (text.length <= BRIEF_CHARS) return text;
  return `${text.slice(0, BRIEF_CHARS)}… (${count(text.length - BRIEF_CHARS, "more character")})`;
}

/** A value as JSON that fits a line or two. */
export function brief(value: unknown): string {
  return shorten(JSON.stringify(value) ?? "nothing");
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

export function* indent(lines: Iterable<Line>): Generator<Line> {
  for (const line of lines) yield ["  ", ...line];
}

/** The fields of an entity that a transition or a difference holds untyped. */
export function fieldsIn(entity: unknown): JsonObject {
  return typeof entity === "object" ? { ...entity } : {};
}

export function redactionSummary(removed: number): string {
  return `Removed ${count(removed, "secret")}. Code, paths, messages and secrets of unknown kinds stay, so look through it before you share it.`;
}
