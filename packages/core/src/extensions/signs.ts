import type { Connection } from "../entities/connection.js";
import type { AgentSigns } from "./define.js";

/** A name's words, in lower case and each between two spaces. */
function wordsOf(name: string): string {
  return ` ${name.toLowerCase()} `.replace(/[^a-z\d\x80-\uffff]+/g, " ");
}

/** Those of `names` that are whole words of the name in a handshake. */
export function namesIn(sent: string, names: readonly string[]): string[] {
  const words = wordsOf(sent);
  return names.filter((name) => words.includes(wordsOf(name)));
}

const LONGEST_MARK = 100;

/** The one of `marks` that a method, a kind or a key is, or starts with. */
export function findMark(sent: string, marks: ReadonlySet<string>): string | undefined {
  if (marks.has(sent)) return sent;
  for (let end = sent.indexOf("/"); end >= 0 && end < LONGEST_MARK; end = sent.indexOf("/", end + 1))
    if (marks.has(sent.slice(0, end + 1))) return sent.slice(0, end + 1);
  return undefined;
}

export function showsAgent(
  { agent, marks: seen }: Connection,
  { names = [], marks = [] }: AgentSigns,
): boolean {
  return (
    marks.some((mark) => seen.includes(mark)) || (agent !== null && namesIn(agent.name, names).length > 0)
  );
}

/** Until a handshake or a mark says whose a stream is, the shape of each form decides. */
export function isAnonymous({ capabilities, marks }: Connection): boolean {
  return capabilities === null && marks.length === 0;
}
