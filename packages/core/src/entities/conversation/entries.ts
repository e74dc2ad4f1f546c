import { memoise } from "../../model/memoise.js";
import * as table from "../../state/collections/table.js";
import { membersOf, tableOf } from "../../state/lists.js";
import { dataOf, type AcpState } from "../../state/state.js";
import { ELICITATION } from "../elicitations/elicitation.js";
import type { ConversationItems } from "../lookup.js";
import { NOTICE } from "../notices/notice.js";
import { PERMISSION } from "../permissions/permission.js";
import { REJECTED_PROMPT } from "../rejected-prompts/rejected-prompt.js";
import { ROW, rowKey } from "../timeline/row.js";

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

/** A replay gives a row its old key again, so the event is part of the name. */
export function nameOf({ row, source }: Pick<Entry, "row" | "source">): string {
  return `${source.seq ?? ""} ${rowKey(row)}`;
}

const placesOf = memoise(
  (names: readonly string[]) => new Map(names.map((name, index) => [name, index - names.length])),
);

function toEntries(state: AcpState, sessionId: string, lists: readonly (readonly Source[])[]): Entry[] {
  const restored = placesOf(dataOf(state, sessionId).notes.restored);
  const entries: Entry[] = [];
  const calls = new Map<string, number>();
  let newest = -Infinity;
  for (const [index, { type }] of KINDS.entries()) {
    for (const source of lists[index] ?? []) {
      const row = { type: type === "row" ? (source.type ?? "message") : type, key: source.key };
      // Without a `seq`, a key starts with that of its event.
      let place =
        (restored.size > 0 && restored.get(nameOf({ row, source }))) || (source.seq ?? parseInt(source.key));
      if (type === "row") place = newest = Math.max(newest, place);
      if (row.type === "toolCall") calls.set(row.key, place);
      // A request outlasts a replay, after which its call is the newer.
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

/** The rows that have been added since, or `undefined` if any has gone or moved. */
export function entriesSince(state: AcpState, sessionId: string, before: Sources): Entry[] | undefined {
  const lists: Source[][] = [];
  for (const [index, items] of sourcesOf(state, sessionId).entries()) {
    const changes = table.changes(before[index] ?? table.EMPTY, items);
    const hasMoved = ([old, now]: [Source | undefined, Source]): boolean =>
      old !== undefined &&
      (index === 0 ||
        old.key !== now.key ||
        old.toolCallId !== now.toolCallId ||
        old.sessionId !== now.sessionId);
    if (!changes || changes.some(hasMoved)) return undefined;
    lists.push(
      changes.flatMap(([old, now]) =>
        old || (now.sessionId !== undefined && now.sessionId !== sessionId) ? [] : now,
      ),
    );
  }
  return toEntries(state, sessionId, lists);
}
