import { TAIL_CHARS } from "../rewrite/redactor.js";
import { findAssignments } from "./assignments.js";
import type { Known } from "./known.js";
import { looksRandom } from "./names.js";
import { findPrivateKeys } from "./private-keys.js";
import { findSettings } from "./settings.js";
import { findShapes } from "./shapes.js";
import { REDACTED_IN_URL, type Span } from "./span.js";

// oxlint-disable-next-line no-control-regex -- a terminal's colours start with ESC
const COLOUR = /\u001b\[[\d;]{0,32}[mK]/g;
const SHORTEST_SECRET = "pw=x".length;
const SETTING_BEFORE = /[A-Z]{2}(?:=["']?|\\?": ?\\?")$/;

/** The secrets in a text, in order and without overlaps. Each that it recognises is known from then on. */
export function findSecrets(text: string, known: Known): Span[] {
  if (text.length < SHORTEST_SECRET) return [];
  const plain = text.replace(COLOUR, "");
  const found = recognise(plain);
  for (const { start, end, mark } of found) {
    const [lead, secret] = [plain.slice(Math.max(0, start - 8), start), plain.slice(start, end)];
    const isLogin = mark === REDACTED_IN_URL && lead.endsWith("://");
    // Source code gives names such as `token` ordinary words, so only a setting or a login is certain.
    known.learn(secret.slice(isLogin ? secret.indexOf(":") + 1 : 0), isLogin || SETTING_BEFORE.test(lead));
  }
  const spans = merged([...found, ...known.find(plain)]);
  return plain.length === text.length ? spans : withColours(text, spans);
}

function recognise(text: string): Span[] {
  return [...findPrivateKeys(text), ...findShapes(text), ...findAssignments(text), ...findSettings(text)];
}

export function merged(found: Span[]): Span[] {
  const spans: Span[] = [];
  for (const span of found.sort((a, b) => a.start - b.start)) {
    const last = spans.at(-1);
    if (!last || span.start >= last.end) spans.push(span);
    else spans[spans.length - 1] = { ...last, end: Math.max(last.end, span.end) };
  }
  return spans;
}

/** Moves spans that were found without the colour codes to their places among them. */
function withColours(text: string, spans: readonly Span[]): Span[] {
  const codes = text.matchAll(COLOUR);
  let code = codes.next().value;
  let shift = 0;
  const place = (index: number): number => {
    for (; code && code.index <= index + shift; code = codes.next().value) shift += code[0].length;
    return index + shift;
  };
  return spans.map(({ start, end, mark }) => ({ start: place(start), end: place(end - 1) + 1, mark }));
}

/** Completes a token, a value or the parts of a JWT. */
const COMPLETION = `${"A1".repeat(12)}.A1A1`;
const CODE_COMPLETIONS = ["A1-A1A1 ", "A1A1-A1A1 ", "A1A1 ", "A1 "];

/** The ends of a text that more text could make part of a secret. */
export function findUnfinished(text: string, known: Known): Span[] {
  const tail = text.slice(-TAIL_CHARS).replace(COLOUR, "");
  const completions = [
    COMPLETION,
    ...(tail.includes("://") ? [`${COMPLETION}@`] : []),
    ...(/[A-Z\d]-?$/.test(tail.slice(-2)) ? CODE_COMPLETIONS : []),
  ];
  return completions
    .flatMap((completion) => recognise(tail + completion))
    .concat(known.findUnfinished(tail))
    .filter(({ start, end }) => start < tail.length && end >= tail.length)
    .map(({ start, mark }) => ({ start: start + text.length - tail.length, end: text.length, mark }));
}

/** Those of them that go when no more text is to come. A word, a host or a port stays. */
export function findBegun(text: string, known: Known): Span[] {
  return findUnfinished(text, known).filter(({ start }) => {
    const part = text.slice(start);
    const isLogin = text.endsWith("://", start) && /^[^/]*:(?!\d{0,5}(?:\W|$))[^/]*$/.test(part);
    const isToken =
      !/[.:]/.test(part.replace(/^eyJ.*/, "")) && (looksRandom(part) || /^A[KS]IA\w{4}/.test(part));
    return (isLogin || isToken) && !findSecrets(text, known).some((whole) => whole.end > start);
  });
}

const LEAD_CHARS = 160;

/** What the next chunk must be read with: the end of the text, and the start of a secret that reaches there. */
export function contextOf(text: string, spans: readonly Span[]): string {
  const cut = Math.max(0, text.length - LEAD_CHARS);
  const open = spans.find(({ end }) => end > cut);
  const head = open
    ? text.slice(Math.max(0, open.start - LEAD_CHARS), Math.min(cut, open.start + LEAD_CHARS))
    : "";
  return head + text.slice(cut);
}

/**
 * Takes `spans` out of pieces that stand one after another from `offset`, with `gap` characters between them.
 * A secret's mark goes in the first piece that it touches, unless it starts at or before `marked`.
 */
export function cutOut(
  pieces: readonly string[],
  spans: readonly Span[],
  { offset = 0, gap = 0, marked = -1 } = {},
): { texts: string[]; removed: number } {
  let next = spans.findIndex(({ end }) => end > offset);
  let removed = 0;
  let start = offset;
  const texts = pieces.map((piece) => {
    const end = start + piece.length;
    let text = "";
    let kept = 0;
    for (let span; (span = spans[next]) && span.start < end; next++) {
      text += piece.slice(kept, Math.max(0, span.start - start));
      if (span.start > marked) [text, marked, removed] = [text + span.mark, span.start, removed + 1];
      kept = Math.max(0, span.end - start);
      if (span.end > end) break;
    }
    start = end + gap;
    return text + piece.slice(kept);
  });
  return { texts, removed };
}
