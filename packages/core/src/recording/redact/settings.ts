import { SETTINGS } from "../../model/credentials.js";
import { isStandIn } from "./names.js";
import { REDACTED, type Span } from "./span.js";

// Backslashes come from JSON within JSON.
const COLLECTION = /"(\w{3,24})\\{0,3}" ?: ?([[{])/g;
const PAIR = /((?:[\s,{}]|\\n){0,80})\\{0,3}"([\w.-]{1,128})\\{0,3}" ?: ?\\{0,3}"([^"\r\n]*)"?/dy;
/** A form may have a field that is called `env`. */
const DESCRIBES = /^(?:type|title|description)$/;

/** The values of `env` and `headers` in JSON text that cannot be parsed, since it is unfinished or part of another. */
export function findSettings(text: string): Span[] {
  const spans: Span[] = [];
  for (const { 0: opening, 1: name = "", 2: bracket, index } of text.matchAll(COLLECTION)) {
    if (!SETTINGS.test(name)) continue;
    PAIR.lastIndex = index + opening.length;
    for (let pair; (pair = PAIR.exec(text));) {
      const [, gap = "", key = "", sent = ""] = pair;
      if (bracket === "{" && gap.includes("}")) break;
      const [start = 0] = pair.indices?.[3] ?? [];
      const value = sent.replace(/\\{1,3}$/, "");
      if ((bracket === "{" ? !DESCRIBES.test(key) : key === "value") && !isStandIn(value))
        spans.push({ start, end: start + value.length, mark: REDACTED });
    }
  }
  return spans;
}
