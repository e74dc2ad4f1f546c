import * as agents from "../../../agents/index.js";
import { definitionOf } from "../../../extensions/define.js";
import { findMark, namesIn } from "../../../extensions/signs.js";
import type { Vocabulary } from "../vocabulary.js";

// What shows whose a stream is, and so decides whose word forms apply to it.

const SIGNS = Object.values(agents).flatMap((agent) => definitionOf(agent).agent ?? []);
const MARKS = SIGNS.flatMap(({ marks = [] }) => marks);
const MARK_SET = new Set(MARKS);

export const AGENT_NAMES = [...new Set(SIGNS.flatMap(({ names = [] }) => names))];

export const signs: Vocabulary = {
  keys: MARKS.join(" "),
  words: MARKS.join(" "),
  names: MARKS.filter((mark) => mark.endsWith("/")).map((mark) => `${mark}{}`),
};

/** What stays of the name in a handshake, before its placeholder: the words that a built-in agent is known by. */
export function keptOfName(name: string): string {
  return [...namesIn(name, AGENT_NAMES), ""].join(" ");
}

/** What stays of a key that no vocabulary lists, before its placeholder: a vendor's namespace. */
export function keptOfKey(key: string): string {
  return findMark(key, MARK_SET) ?? "";
}
