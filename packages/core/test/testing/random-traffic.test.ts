import { describe, expect, it } from "vitest";
import { defineExtension, fold, initialState, listDiagnostics } from "../../src/index.js";
import { createHistory } from "../../src/recording/index.js";
import { compareReducer, randomTraffic } from "../../src/testing/index.js";
import { chatReducer } from "./chat-reducer.js";
import { acpFold, plainReducer } from "./reducers.js";
import { violations } from "./schema.js";

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);

describe.each([1, 2] as const)("random v%i traffic", (version) => {
  it("depends on its seed alone, and has the length that was asked for", () => {
    const events = randomTraffic({ seed: 1, version, length: 80 });
    expect(events).toHaveLength(80);
    expect(randomTraffic({ seed: 1, version }).slice(0, 80)).toEqual(events);
    expect(randomTraffic({ seed: 2, version, length: 80 })).not.toEqual(events);
    expect(randomTraffic({ seed: "any text", version, length: 0 })).toEqual([]);
  });

  it("is valid by the SDK's schema", () => {
    for (const seed of seeds(10))
      expect(violations(randomTraffic({ seed, version, length: 300 }), version)).toEqual([]);
  });

  it("reaches every entity, an extension's through what is mixed in, and gives no error", () => {
    const counter = defineExtension({
      name: "counter",
      on: { "acme/tick": ({ params }, { draft }) => void (draft["tick"] = params["n"]) },
    });
    const events = randomTraffic({
      seed: 1,
      version,
      length: 1000,
      mixIn: (s, random) => s.notify("agent", "acme/tick", { sessionId: s.sessionId, n: random() }),
    });
    const history = createHistory(events, initialState({ extensions: [counter] }));
    const everywhere =
      "connection session turn row message toolCall terminal permission elicitation plan compaction notice task extension";
    expect(history.listEntities().map(({ entity }) => entity)).toEqual(
      expect.arrayContaining([...everywhere.split(" "), version === 1 ? "orphan" : "prompt"]),
    );
    expect(history.listDiagnostics().filter(({ code }) => code !== "orphan-update")).toEqual([]);
  });

  it.each(["keep", "replace"] as const)("gives no error for any seed, with replay: %s", (replay) => {
    const errors = seeds(60).flatMap((seed) =>
      listDiagnostics(fold(randomTraffic({ seed, version, length: 300 }), initialState({ replay })))
        .filter(({ severity }) => severity === "error")
        .map(({ message }) => `seed ${seed}: ${message}`),
    );
    expect(errors).toEqual([]);
  });

  it("raises no false alarm about a right reducer, and finds a wrong one", () => {
    const streams = seeds(6).map((seed) => randomTraffic({ seed, version, length: 150 }));
    const reasons = (reducer: Parameters<typeof compareReducer>[0]) =>
      streams.flatMap((events, seed) =>
        compareReducer(reducer, events).map(({ seq, reason }) => `seed ${seed}, event ${seq}: ${reason}`),
      );
    expect([acpFold, plainReducer(), chatReducer()].flatMap(reasons)).toEqual([]);
    expect(compareReducer(acpFold, streams[0], { strict: true })).toEqual([]);
    expect(reasons(plainReducer("appends content"))).not.toEqual([]);
  });
});

it.each([{ seed: undefined }, { version: 3 }, { length: -1 }, { length: Infinity }])(
  "refuses the option %o",
  (wrong) => {
    expect(() => randomTraffic({ seed: 1, version: 1, ...wrong } as never)).toThrow(
      `The option ${Object.keys(wrong)[0]} must be`,
    );
  },
);
