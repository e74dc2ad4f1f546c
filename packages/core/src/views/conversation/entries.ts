import { ELICITATION } from "../../entities/elicitation.js";
import type { ConversationItems } from "../../entities/lookup.js";
import { NOTICE } from "../../entities/notice.js";
import { PERMISSION } from "../../entities/permission.js";
import { REJECTED_PROMPT } from "../../entities/rejected-prompt.js";
import { PLACED, ROW, rowKey } from "../../entities/row.js";
import * as table from "../../state/collections/table.js";
import { factsOf, type Facts } from "../../state/facts.js";
import { countOf, membersOf, tableOf } from "../../state/lists.js";
import { dataOf, type AcpState } from "../../state/state.js";
import { isSameList } from "../../state/windows.js";

/** A place in an exchange. `getItem` gives what it points to, and checking `type` narrows that. */
export type ConversationRow = {
  [Type in keyof ConversationItems]: { readonly type: Type; readonly key: string };
}[keyof ConversationItems];

interface Source {
  readonly key: string;
  readonly type?: ConversationRow["type"];
  readonly seq?: number;
  readonly at?: number | null;
  readonly turn?: number | null;
  readonly sessionId?: string | null;
  readonly toolCallId?: string | null;
}

/** A row, and what decides where it goes. */
export interface Entry {
  readonly row: ConversationRow;
  readonly source: Source;
  /** The event that it came with. What a restored session brought has a place below 0. */
  place: number;
}

/** The timeline comes first, so a call stands before the permission that announced it. */
const KINDS = [ROW, PERMISSION, ELICITATION, NOTICE, REJECTED_PROMPT] as const;

export type Sources = readonly table.Table<Source>[];

export function sourcesOf(state: AcpState, sessionId: string): Sources {
  const data = dataOf(state, sessionId);
  return KINDS.map((kind) => tableOf<Source>(kind === ELICITATION ? state : data, kind));
}

/** The key of the exchange that a row starts. A prompt has one key as it waits, fails or becomes a message. */
export function exchangeKey({ type, key }: ConversationRow): string {
  return rowKey({ type: type === "prompt" || type === "rejectedPrompt" ? "message" : type, key });
}

function rowOf({ type }: (typeof KINDS)[number], source: Source): ConversationRow {
  return { type: type === "row" ? (source.type ?? "message") : type, key: source.key };
}

function toEntries(state: AcpState, sessionId: string, lists: readonly (readonly Source[])[]): Entry[] {
  const entries: Entry[] = [];
  const calls = new Map<string, number>();
  let newest = -Infinity;
  for (const [index, kind] of KINDS.entries()) {
    const holder = kind === ELICITATION ? state : dataOf(state, sessionId);
    const facts: Facts<typeof PLACED> | null = countOf(holder, kind.facts) > 0 ? kind.facts : null;
    for (const source of lists[index] ?? []) {
      const row = rowOf(kind, source);
      // Without a `seq`, a key starts with that of its event.
      const given = facts && factsOf(holder, facts, kind === ROW ? rowKey(row) : row.key).place;
      let place = given ?? source.seq ?? parseInt(source.key);
      if (kind === ROW) place = newest = Math.max(newest, place);
      if (row.type === "toolCall") calls.set(row.key, place);
      // A request outlasts `replay: "replace"`, after which its call is the newer.
      if (source.toolCallId) place = Math.max(place, calls.get(source.toolCallId) ?? place);
      entries.push({ row, source, place });
    }
  }
  return entries.sort((a, b) => a.place - b.place);
}

/** All of a session's rows, in order. */
export function entriesOf(state: AcpState, sessionId: string): Entry[] {
  const lists = sourcesOf(state, sessionId).map((items, index) =>
    KINDS[index] === ELICITATION
      ? membersOf(state, ELICITATION, `session:${sessionId}`)
      : table.values(items),
  );
  return toEntries(state, sessionId, lists);
}

/** The rows that have gone since, and those that have come, or `undefined` if one came in the timeline's middle. */
export function changesSince(
  state: AcpState,
  sessionId: string,
  before: Sources,
): { gone: ConversationRow[]; added: Entry[] } | undefined {
  const gone: ConversationRow[] = [];
  const lists: Source[][] = [];
  const sources = sourcesOf(state, sessionId);
  const isHere = (source: Source | undefined): source is Source =>
    source !== undefined && (source.sessionId === undefined || source.sessionId === sessionId);
  for (const [index, kind] of KINDS.entries()) {
    const items = sources[index] ?? table.EMPTY;
    const pairs = table.differences(before[index] ?? table.EMPTY, items);
    const old = new Set(pairs.map(([source]) => source).filter(isHere));
    let added = pairs.map(([, source]) => source).filter(isHere);
    if (kind !== ROW) {
      // Its key says where a request or a notice stands, whatever else has changed.
      const byKey = new Map([...old].map((source) => [source.key, source]));
      added = added.filter(({ key, toolCallId }) => {
        const same = byKey.get(key);
        return !(same && same.toolCallId === toolCallId && old.delete(same));
      });
    } else if (added.length > 0) {
      if (
        !isSameList(
          added,
          table.lastWhile(items, (_, taken) => taken < added.length),
        )
      )
        return undefined;
    }
    for (const source of old) gone.push(rowOf(kind, source));
    lists.push(added);
  }
  return { gone, added: toEntries(state, sessionId, lists) };
}
