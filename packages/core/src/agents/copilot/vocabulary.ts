import type { Vocabulary } from "../../recording/anonymize/vocabulary.js";

const WRITES_TODOS = /\b(?:into|update|from)\s+todos\b/i;
/** A string, a run of punctuation that the fold reads, or any other word. */
const SQL_PART = /'([^']*(?:''[^']*){0,100})'|([(),;=\s])|([^(),;=\s']+|')/g;

export const vocabulary: Vocabulary = {
  keys: "agent_id agent_type agentId detailedContent github.com/copilot query",
  words: `
    and background case conflict done from ignore in insert into on or replace set status title todos update
    values where`,
  lines: [
    "Agent started in background with agent_id: {word}. {}",
    "Agent started in background with agent_id: {word}.",
    "Agent started in background with agent_id: {word} {}",
    "Agent started in background with agent_id: {word}",
    "Agent {} agent_id: {}, status: {word}, {}",
    "Agent {} agent_id: {}, status: {word}",
    "SQL: {}",
  ],
  // Its plan is a table, which the model writes in SQL.
  rewrite: (text, hide) =>
    /^\s*(?:insert|replace|update|delete)\b/i.test(text) && WRITES_TODOS.test(text)
      ? text.replace(SQL_PART, (_, string?: string, sign?: string, word = "") =>
          string === undefined ? (sign ?? hide(word.toLowerCase())) : `'${hide(string)}'`,
        )
      : undefined,
};
