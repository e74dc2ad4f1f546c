import { expect, test } from "vitest";
import { fold, getEntity, initialState, snapshot } from "../../src/index.js";
import { listCollections, optionsOf } from "../../src/recording/index.js";
import { TURN } from "./traffic.js";

test("the collections name every entity of a snapshot's lists", () => {
  const state = fold(TURN);
  const [{ id, ...lists }] = snapshot(state).sessions;
  expect(
    listCollections(state, null)
      .find(({ name }) => name === "sessions")
      .slice(0, 1),
  ).toEqual([{ entity: "session", sessionId: id, key: id }]);
  const filled = listCollections(state, id).filter(({ length }) => length > 0);
  expect(filled.map(({ name }) => name)).toEqual(expect.arrayContaining(["toolCalls", "turns", "timeline"]));
  for (const collection of filled) {
    const last = collection.slice(collection.length - 1, collection.length);
    expect(last.map((ref) => getEntity(state, ref))).toEqual(lists[collection.name].slice(-1));
  }
});

test("a state's options give a state that folds in the same way", () => {
  const state = initialState({ protocolVersion: 2, dialect: "t3code", limits: { notices: 3 } });
  expect(initialState(optionsOf(state))).toEqual(state);
});
