import { isEqual, isList, isObject } from "../model/json.js";

/** Lists whose items may have more keys than a test names. Every other field is compared whole. */
const LOOSE_LISTS = new Set(["content", "locations", "runs"]);
const SHOWN_CHARS = 300;
const CONTEXT_CHARS = 60;

export function fieldMatches(field: string, actual: unknown, expected: unknown): boolean {
  return LOOSE_LISTS.has(field) ? includes(actual, expected) : isEqual(actual, expected);
}

function includes(actual: unknown, expected: unknown): boolean {
  if (isList(expected)) {
    const isSameLength = isList(actual) && actual.length === expected.length;
    return isSameLength && expected.every((item, index) => includes(actual[index], item));
  }
  if (!isObject(expected)) return actual === expected;
  return isObject(actual) && Object.entries(expected).every(([key, value]) => includes(actual[key], value));
}

/** A value on one line, with its control characters escaped. */
export function show(value: unknown): string {
  const json = escapeControls(JSON.stringify(value) ?? "nothing");
  return json.length > SHOWN_CHARS ? `${json.slice(0, SHOWN_CHARS)}…` : json;
}

/** Long texts are cut short when they are shown, which must not hide where they differ. */
export function fromFirstDifference(...texts: [string, string]): string[] {
  const [one, other] = texts;
  let same = 0;
  while (same < one.length && one[same] === other[same]) same++;
  return same > CONTEXT_CHARS ? texts.map((text) => `…${text.slice(same - CONTEXT_CHARS)}`) : texts;
}

/** JSON leaves the C1 controls as they are, which a terminal obeys, and the separators, which end a comment. */
export function escapeControls(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028\u2029]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
