import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { from } from "rxjs";
import { describe, it } from "vitest";
import {
  createStore,
  eventCount,
  fold,
  foldEvents,
  getItem,
  initialState,
  isUnfinished,
  listConversation,
  listPendingRequests,
  listSessions,
  listTimeline,
  reduce,
  restore,
  snapshot,
  snapshotSession,
  step,
  type AcpState,
  type Step,
} from "../../src/index.js";
import { memoise } from "../../src/model/memoise.js";
import { closed } from "../wire.js";
import { timeout } from "./check.js";
import { conversations } from "./generators/conversations.js";
import { cases, damaged, recording } from "./generators/damage.js";
import { jumbled } from "./generators/jumbled.js";
import type { Stream } from "./generators/values.js";
import { ownerless } from "./owners.js";
import { applyTransition, entitiesOf } from "./rebuild.js";
import { FEW, lawOn, MANY } from "./stream-law.js";
import { viewsOf } from "./views.js";

/** States never change, so the laws can share them. */
const firstOf = memoise(({ options }: Stream) => initialState(options));
const stepsIn = memoise((stream: Stream) => stepsOf(stream.events, firstOf(stream)));

/** The first state, and the one after each event. */
const statesOf = (stream: Stream) => [firstOf(stream), ...stepsIn(stream).map(({ state }) => state)];

function stepsOf(events: Stream["events"], first: AcpState) {
  const steps: Step[] = [];
  for (const event of events) steps.push(step(steps.at(-1)?.state ?? first, event));
  return steps;
}

const throughJson = <T>(value: T) => JSON.parse(JSON.stringify(value)) as T;

const isLocked = (value: unknown): boolean =>
  typeof value === "object" &&
  value !== null &&
  (!Object.isExtensible(value) || Object.values(value).some(isLocked));

// What an id such as `__proto__`, `constructor` or `toString` would lead a careless write to.
const builtIns = () =>
  [
    Object,
    Object.prototype,
    Array.prototype,
    Function.prototype,
    Reflect.get(Object.prototype, "toString") as object,
  ].flatMap((shared) => Reflect.ownKeys(shared));

const jumble = fc.oneof(jumbled(1), jumbled(2));
const conversation = fc.oneof(conversations(1), conversations(2));

describe.each([
  ["a v1 conversation", conversations(1)],
  ["a v2 conversation", conversations(2)],
  ["jumbled v1 frames", jumbled(1)],
  ["jumbled v2 frames", jumbled(2)],
  ["a damaged recording", damaged(recording)],
  ["damaged cases", damaged(cases)],
  ["damaged traffic", damaged(fc.oneof(conversation, jumble))],
])("on %s", { timeout }, (_, streams) => {
  const law = lawOn(streams);

  it("the reducer reads every event to its end, and pollutes no prototype", () => {
    const before = builtIns();
    law((stream) => {
      const messages = stepsIn(stream).flatMap(({ diagnostics }) =>
        diagnostics.map(({ code, message }) => `${code}: ${message}`),
      );
      assert.deepEqual(
        messages.filter((message) => /could not be read to its end|^internal-error/.test(message)),
        [],
      );
      assert.deepEqual(builtIns(), before);
    }, MANY);
  });

  it("folding neither changes nor freezes an event, and changes no earlier state", () => {
    law(({ options, events }, cut) => {
      const sent = JSON.stringify(events);
      const states = [initialState(options)];
      const saved = events.map((event) => {
        const before = JSON.stringify(states.at(-1));
        states.push(reduce(states.at(-1)!, event));
        return before;
      });
      // `fold` edits its own drafts in place, and a branch from the past shares all that came before it.
      snapshot(fold(events.toReversed(), states[cut]));
      saved.forEach((json, seq) =>
        assert(JSON.stringify(states[seq]) === json, `the state before event ${seq} changed`),
      );
      assert.equal(JSON.stringify(events), sent);
      assert(!isLocked(events), "an event was frozen");
    }, FEW);
  });

  it("reduce, step, fold, the store and foldEvents agree", () => {
    law((stream, cut) => {
      const { events } = stream;
      const first = initialState(stream.options);
      const store = createStore(first);
      events.slice(0, cut).forEach(store.dispatch);
      store.dispatchAll(events.slice(cut));
      let piped = first;
      from(events)
        .pipe(foldEvents(first))
        .subscribe((state) => (piped = state));

      const expected = snapshot(statesOf(stream).at(-1)!);
      const reduced = events.reduce((state, event) => reduce(state, event), first);
      const inTwo = fold(events.slice(cut), fold(events.slice(0, cut), first));
      for (const state of [reduced, fold(events, first), inTwo, store.getState(), piped])
        assert.deepEqual(snapshot(state), expected);
    }, FEW);
  });

  it("a snapshot through JSON, restored at any step, goes on as if it had never stopped", () => {
    law((stream, cut) => {
      const states = statesOf(stream);
      const restored = restore(throughJson(snapshot(states[cut]!)), {
        extensions: stream.options.extensions,
      });
      const outcome = (first: AcpState) => {
        const steps = stepsOf(stream.events.slice(cut), first);
        const reports = steps.map(({ transitions, diagnostics }) => ({ transitions, diagnostics }));
        return { reports, last: snapshot(steps.at(-1)?.state ?? first) };
      };
      assert.deepEqual(snapshot(restored), snapshot(states[cut]!));
      assert.deepEqual(outcome(restored), outcome(states[cut]!));
    });
  });

  it("the transitions alone rebuild every entity, after every event", () => {
    law((stream) => {
      const entities = entitiesOf(snapshot(initialState(stream.options)));
      for (const [seq, { state, transitions }] of stepsIn(stream).entries()) {
        for (const transition of transitions) {
          assert.equal(transition.seq, seq);
          applyTransition(entities, transition);
        }
        assert.deepEqual(entities, entitiesOf(snapshot(state)));
      }
    });
  });

  it("a conversation read after each event is that of a fresh state, and has every row once", () => {
    law((stream) => {
      const states = statesOf(stream);
      const read = states.map((state) => listSessions(state).map(({ id }) => listConversation(state, id)));
      for (const [index, state] of states.entries()) {
        if (index % 4 !== 0) continue;
        const stored = snapshot(state);
        const fresh = restore(stored);
        assert.deepEqual(
          read[index],
          stored.sessions.map(({ id }) => listConversation(fresh, id)),
        );
        for (const {
          id,
          timeline,
          permissions,
          notices,
          pendingPrompts,
          rejectedPrompts,
        } of stored.sessions) {
          const asked = stored.elicitations.filter(({ sessionId }) => sessionId === id);
          const rows = listConversation(fresh, id).flatMap((exchange) => exchange.rows);
          assert.equal(
            new Set(rows.map((row) => getItem(fresh, id, row) ?? assert.fail())).size,
            rows.length,
          );
          assert.equal(
            rows.length,
            [timeline, permissions, asked, notices, pendingPrompts, rejectedPrompts].flat().length,
          );
        }
      }
    }, FEW);
  });

  it("a saved session comes back with its conversation's order, and its transitions rebuild it", () => {
    law((stream, cut) => {
      const state = statesOf(stream)[cut]!;
      const id = listSessions(state).find(({ parentId }) => parentId === null)?.id;
      if (id === undefined) return;
      const first = initialState(stream.options);
      const saved = throughJson(snapshotSession(state, id));
      const after = step(first, { from: "host", message: { type: "session.restored", snapshot: saved } });
      const entities = entitiesOf(snapshot(first));
      for (const transition of after.transitions) applyTransition(entities, transition);
      assert.deepEqual(after.diagnostics, []);
      assert.deepEqual(entities, entitiesOf(snapshot(after.state)));
      const rowsIn = (one: AcpState) =>
        listConversation(one, id).flatMap(({ rows }) => rows.filter(({ type }) => type !== "rejectedPrompt"));
      const { connection } = state;
      assert.deepEqual(rowsIn({ ...after.state, connection }), rowsIn(reduce(state, closed)));
    });
  });

  it("every row of a timeline points to something", () => {
    law((stream) => {
      for (const state of statesOf(stream)) {
        const rows = listSessions(state).flatMap(({ id }) =>
          listTimeline(state, id).filter((row) => !getItem(state, id, row)),
        );
        assert.deepEqual(rows, []);
      }
    }, MANY);
  });

  it("no private fact outlives its entity", () => {
    law((stream) => {
      for (const state of statesOf(stream)) assert.deepEqual(ownerless(state), []);
    }, MANY);
  });

  it("a closed connection leaves nothing in flight inside the agent", () => {
    law((stream) => {
      const state = reduce(statesOf(stream).at(-1)!, closed);
      const { sessions, tasks } = snapshot(state);
      const inFlight = [
        sessions.filter(
          ({ activity, replaying }) => replaying || activity === "running" || activity === "requires_action",
        ),
        sessions.flatMap(({ toolCalls, pendingPrompts }) => [
          ...toolCalls.filter(isUnfinished),
          ...pendingPrompts,
        ]),
        tasks.filter(({ source, workState }) => source !== "delegated" && workState === "working"),
        listPendingRequests(state),
      ];
      assert.deepEqual(inFlight.flat(), []);
    }, MANY);
  });

  it("a selector gives the same object until its value changes", () => {
    law((stream) => {
      const views = viewsOf(statesOf(stream));
      const first = firstOf(stream);
      let before = views.map(({ select }) => select(first));
      for (const [seq, { state, transitions }] of stepsIn(stream).entries()) {
        before = views.map(({ name, select, isChangedBy }, index) => {
          const value = select(state);
          assert(value === select(state), `${name} is a new object on each call`);
          if (value === before[index]) return value;
          // One event can change a value and change it back, and then its transitions say so.
          const hasChanged = !isDeepStrictEqual(value, before[index]) || transitions.some(isChangedBy);
          assert(hasChanged, `event ${seq} made ${name} anew`);
          return value;
        });
      }
    }, FEW);
  });

  it("every named observable holds what its selector gives, after each dispatch", () => {
    law((stream, cut) => {
      const store = createStore(initialState(stream.options));
      const views = viewsOf(statesOf(stream)).filter(({ observe }) => observe);
      const latest = new Map<string, unknown>();
      for (const { name, observe } of views) observe!(store).subscribe((value) => latest.set(name, value));

      const { events } = stream;
      for (const batch of [...events.slice(0, cut).map((event) => [event]), events.slice(cut)]) {
        store.dispatchAll(batch);
        const state = store.getState();
        for (const { name, select } of views) {
          assert(latest.get(name) === select(state), `${name} is stale after ${eventCount(state)} events`);
        }
      }
    }, FEW);
  });
});
