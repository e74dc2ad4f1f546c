import assert from "node:assert/strict";
import { describe, it } from "vitest";
import {
  fold,
  initialState,
  listConversation,
  listSessions,
  listTimeline,
  snapshot,
  snapshotSession,
  type AcpEvent,
  type AcpState,
} from "../../src/index.js";
import { closed, failure, host, request, result } from "../wire.js";
import { timeout } from "./check.js";
import { conversations } from "./generators/conversations.js";
import { isPrompt, retell } from "./generators/retelling.js";
import { lawOn, MANY } from "./stream-law.js";

/** All that the selectors give, but for what reopening a session itself changes. */
function shown(state: AcpState) {
  const { sessions, tasks, elicitations } = snapshot(state);
  return {
    sessions: sessions.map((session) => ({
      ...session,
      activity: null,
      error: null,
      cwd: null,
      commands: null,
      configOptions: null,
    })),
    conversations: sessions.map(({ id }) => listConversation(state, id)),
    tasks,
    elicitations,
  };
}

const keysOf = (state: AcpState) =>
  listSessions(state).flatMap(({ id }) => listConversation(state, id).map(({ key }) => `${id} ${key}`));

describe.each([1, 2] as const)("in v%i", { timeout }, (version) => {
  const law = lawOn(conversations(version));

  /** The law for one way of delivering a replay. `cut` picks its style, and where a partial one starts or stops. */
  const changesNothing = (
    deliver: (pieces: AcpEvent[], cut: number) => AcpEvent[],
    { isPartial = false, isRestored = false } = {},
  ) =>
    law(({ events }, cut) => {
      let state = fold([...events, closed], initialState({ protocolVersion: version }));
      const sessionId = listSessions(state)[0]?.id;
      if (sessionId === undefined) return;
      if (isRestored) {
        const saved = JSON.parse(JSON.stringify(snapshotSession(state, sessionId)));
        state = fold(
          [host({ type: "session.restored", snapshot: saved })],
          initialState({ protocolVersion: version }),
        );
      }
      const rows = listTimeline(state, sessionId);
      const starts = rows.flatMap((row, index) => (isPrompt(state, sessionId, row) ? index : []));
      const first = isPartial ? (starts[cut % starts.length] ?? 0) : 0;
      const style = { newIds: cut % 2 === 1, isPoor: cut % 3 === 1, chunk: cut % 5 === 1 ? 2 : 1000 };
      const params = { sessionId, replayFrom: { type: isPartial ? "_last" : "start" } };
      const asks = request("again", version === 1 && !isPartial ? "session/load" : "session/resume", params);
      const replay = [asks, ...deliver(retell(state, sessionId, rows.slice(first), style), cut)];
      assert.deepEqual(shown(fold([...replay, closed], state)), shown(fold([closed], state)));
    }, MANY);

  const answered = (pieces: AcpEvent[]) => [...pieces, result("again")];

  it("a session's own replay changes nothing", () => changesNothing(answered));
  it("nor after a restore", () => changesNothing(answered, { isRestored: true }));
  it("nor if it has only the last exchanges", () => changesNothing(answered, { isPartial: true }));
  it("nor if it fails halfway", () =>
    changesNothing((pieces, cut) => [...pieces.slice(0, cut % (pieces.length + 1)), failure("again")]));
  if (version === 1)
    it("nor if its response comes first", () => changesNothing((pieces) => [result("again"), ...pieces]));

  it("an exchange that has been shown keeps its key", () =>
    law(({ events }) => {
      let state = initialState();
      for (const [seq, event] of events.entries()) {
        const before = keysOf(state);
        const after = new Set(keysOf((state = fold([event], state))));
        // Eviction removes all, and a withdrawn plan may have been an exchange's only row.
        if (/evicted|plan_removed/.test(JSON.stringify(event))) continue;
        assert.deepEqual(
          before.filter((key) => !after.has(key)),
          [],
          `at event ${seq}`,
        );
      }
    }));
});
