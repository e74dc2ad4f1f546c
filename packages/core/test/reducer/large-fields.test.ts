import fc from "fast-check";
import { expect, test } from "vitest";
import {
  defineExtension,
  fold,
  getToolCall,
  initialState,
  restore,
  snapshot,
  step,
} from "../../src/index.js";
import { call, patch, run, update, v2 } from "../wire.js";

const large = Object.fromEntries(Array.from({ length: 100 }, (_, index) => [`k${index}`, index]));

test("a large _meta is patched like a small one, also through JSON and a snapshot", () => {
  const key = fc.oneof(
    fc.nat(130).map((index) => `k${index}`),
    fc.constant("__proto__"),
  );
  const value = fc.oneof(fc.constant(null), fc.nat(2), fc.array(fc.nat(1), { maxLength: 1 }));
  const patches = fc.array(fc.array(fc.tuple(key, value), { maxLength: 4 }), { maxLength: 30 });
  const property = fc.property(patches, (sent) => {
    const model = new Map<string, unknown>(Object.entries(large));
    let state = fold([call("t", { _meta: large })], initialState({ protocolVersion: 1 }));
    for (const [index, entries] of sent.entries()) {
      const before = Object.fromEntries(model);
      for (const [name, one] of new Map(entries)) {
        if (one === null) model.delete(name);
        else model.set(name, one);
      }
      const after = Object.fromEntries(model);
      const stepped = step(state, patch("t", { _meta: Object.fromEntries(entries) }));
      const isSame = JSON.stringify(before) === JSON.stringify(after);
      expect(stepped.transitions).toMatchObject(isSame ? [] : [{ field: "meta", before, after }]);
      expect(getToolCall(stepped.state, "s", "t")!.meta).toEqual(after);
      state = stepped.state;
      if (index % 5 === 3) state = JSON.parse(JSON.stringify(state));
      if (index % 11 === 10) state = restore(JSON.parse(JSON.stringify(snapshot(state))));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a call whose _meta is large is the same plain object until it changes", () => {
  const { state } = v2(call("t", { _meta: large }), patch("t", { _meta: { more: 1 } }));
  const shown = getToolCall(state, "s", "t");
  expect(structuredClone(shown!.meta)).toEqual({ ...large, more: 1 });
  expect(getToolCall(fold([patch("t", { _meta: { more: 1 } })], state), "s", "t")).toBe(shown);
  expect(getToolCall(fold([patch("t", { _meta: null })], state), "s", "t")!.meta).toBeNull();
});

test("a call's long list of terminals is a plain list, in the state and in each transition", () => {
  const ids = Array.from({ length: 70 }, (_, index) => `x${index}`);
  const naming = [...ids, "x3"].map((terminalId) =>
    patch("t", { content: [{ type: "terminal", terminalId }] }),
  );
  expect(v2(...naming).calls[0]!.terminalIds).toEqual(ids);
  expect(structuredClone(v2(...naming.slice(0, 70)).transitions.at(-1))).toMatchObject({
    field: "terminalIds",
    before: ids.slice(0, -1),
    after: ids,
  });
});

test("a message's large _meta is patched by key", () => {
  const message = (meta: object) => update("agent_message", { messageId: "m", _meta: meta });
  const { session } = v2(message(large), message({ more: 1 }), message({ k0: null, k1: "new" }));
  const { k0: _, ...rest } = large;
  expect(session.messages[0]!.meta).toEqual({ ...rest, k1: "new", more: 1 });
});

test("an extension reads a large _meta as an object, and may store it", () => {
  const reader = defineExtension({
    name: "reader",
    onToolCall: {
      keys: ["more"],
      handle({ call: { meta } }, { draft }) {
        Object.assign(draft, { one: meta!["k7"], has: ["k7" in meta!, "none" in meta!], meta });
      },
    },
  });
  const parent = { claudeCode: { toolName: "mcp__git__log" } };
  const { session, calls } = run(
    { protocolVersion: 1, extensions: [reader] },
    call("t", { _meta: large }),
    patch("t", { _meta: { more: 1 } }),
    patch("t", { _meta: parent }),
  );
  expect(structuredClone(session.extensions[0]!.data)).toEqual({
    one: 7,
    has: [true, false],
    meta: { ...large, more: 1, ...parent },
  });
  expect(calls[0]!.mcp).toEqual({ server: "git", tool: "log" });
});
