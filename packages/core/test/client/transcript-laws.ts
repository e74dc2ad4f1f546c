import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import {
  getItem,
  getSession,
  initialState,
  listChangedFiles,
  listConversation,
  listSessions,
  listTimeline,
  listTranscript,
  getOutput,
  type TranscriptItem,
  reduce,
  restore,
  snapshot,
  type AcpEvent,
  type AcpState,
  type Options,
} from "../../src/index.js";
import { toThreadMessages } from "../../src/assistant-ui/index.js";

type Transcript = ReturnType<typeof listTranscript>;

/** Every item, parents first. */
export function flatten(transcript: Transcript) {
  const all: TranscriptItem[] = transcript.flatMap(({ items }) => items);
  for (const { children } of all) all.push(...children);
  return all;
}

function checkShape(state: AcpState, sessionId: string, transcript: Transcript) {
  const items = flatten(transcript);
  assert.equal(new Set(items.map(({ key }) => key)).size, items.length, "a key is there twice");

  const sessions = new Set([sessionId]);
  for (const { type, value } of items)
    if (type === "task" && value.childId !== null) sessions.add(value.childId);
  const rows = [...sessions].flatMap((id) =>
    listConversation(state, id).flatMap((exchange) => exchange.rows.map((row) => getItem(state, id, row))),
  );
  const values = new Set<unknown>(items.map(({ value }) => value));
  assert.equal(items.length, rows.length, "the rows and the items differ in number");
  assert(
    rows.every((value) => values.has(value)),
    "a row is missing",
  );

  assert.deepEqual(
    transcript.map((exchange) => ({ ...exchange, items: [], rows: [] })),
    listConversation(state, sessionId).map((exchange) => ({ ...exchange, items: [], rows: [] })),
  );
  const last = listTranscript(state, sessionId, { last: 2 });
  assert(
    last.every((exchange, index) => exchange === transcript.slice(-2)[index]),
    "a window differs",
  );
  for (const item of transcript.flatMap((exchange) => exchange.items))
    if (
      item.type === "toolCall" &&
      item.value.key === item.value.id &&
      rows.every((row) => row === item.value || !row || !("id" in row) || row.id !== item.value.id)
    )
      assert.deepEqual(item.output, getOutput(state, sessionId, item.value.id));
}

/** What has the same key and shows the same entities is the same object. */
function checkIdentity(before: Transcript, after: Transcript) {
  const isSame = (a: readonly unknown[], b: readonly unknown[]) =>
    a.length === b.length && a.every((one, index) => one === b[index]);
  const old = new Map(flatten(before).map((item) => [item.key, item]));
  for (const item of flatten(after)) {
    const was = old.get(item.key);
    if (was?.value === item.value && isSame(was.children, item.children) && isDeepStrictEqual(was, item))
      assert(was === item, `${item.key} was made anew`);
  }
  for (const exchange of after) {
    const was = before.find(({ key }) => key === exchange.key);
    if (
      was &&
      exchange.items.length > 0 &&
      isSame(was.items, exchange.items) &&
      isDeepStrictEqual(was, exchange)
    )
      assert(was === exchange, `the exchange ${exchange.key} was made anew`);
  }
  const ids = toThreadMessages(after).map(({ id }) => id);
  assert.equal(new Set(ids).size, ids.length, "a message's id is there twice");
}

/** Follows a stream event by event. At every `stride`th, what was followed must equal what is read afresh. */
export function checkTranscriptLaws(events: readonly AcpEvent[], options: Options = {}, stride = 1) {
  let state = initialState(options);
  const last = new Map<string, Transcript>();
  for (const [seq, event] of events.entries()) {
    const before = state;
    state = reduce(state, event);
    const isChecked = seq % stride === 0 || seq === events.length - 1;
    const fresh = isChecked && restore(JSON.parse(JSON.stringify(snapshot(state))), options);
    for (const { id } of listSessions(state)) {
      const transcript = listTranscript(state, id);
      assert(transcript === listTranscript(state, id), "it is a new list on each call");
      const [head] = listTimeline(before, id);
      const isDiscarded = head ? !listTimeline(state, id).includes(head) : getSession(before, id)?.replaying;
      checkIdentity((!isDiscarded && last.get(id)) || [], transcript);
      last.set(id, transcript);
      for (const list of [listTranscript, listConversation, listChangedFiles]) {
        const followed = list(state, id);
        if (fresh)
          assert.equal(
            JSON.stringify(followed, sorted),
            JSON.stringify(list(fresh, id), sorted),
            `${list.name} of ${id} at ${seq}`,
          );
      }
      if (fresh) checkShape(state, id, transcript);
    }
  }
}

const sorted = (_: string, value: unknown) =>
  typeof value === "object" && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
