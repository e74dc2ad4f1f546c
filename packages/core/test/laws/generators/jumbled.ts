import fc from "fast-check";
import type { ProtocolVersion } from "../../../src/index.js";
import { initialize } from "../../../src/testing/builders/setup.js";
import { Wire } from "../../../src/testing/builders/wire.js";
import { movesOf, type Move } from "./moves.js";
import { options, pick, type Stream } from "./values.js";

type Topic = keyof ReturnType<typeof movesOf>;

/** A stream of everything rarely gets deep into anything, so most keep to a few topics. */
const MIXES: readonly (readonly Topic[])[] = [
  ["calls", "calls", "turns", "requests", "answers"],
  ["calls", "terminals", "terminals", "turns", "answers", "replays"],
  ["messages", "messages", "turns", "answers", "replays", "others"],
  ["children", "children", "messages", "calls", "replays", "answers", "lifecycle"],
  ["hostTasks", "hostTasks", "hostTasks", "t3Tasks", "children", "lifecycle"],
  ["t3Tasks", "t3Tasks", "answers", "replays", "hostTasks"],
  ["turns", "turns", "messages", "answers", "answers", "unstable", "requests", "replays"],
  ["settings", "settings", "answers", "answers", "lifecycle", "unstable", "replays"],
  Object.keys(movesOf(1)) as Topic[],
];

/** Frames that are each valid, in an order that need make no sense. `isStable` keeps to the stable schemas. */
export function jumbled(version: ProtocolVersion, isStable = false): fc.Arbitrary<Stream> {
  const moves = movesOf(version);
  const lists = MIXES.map((mix) =>
    fc.array(
      fc.oneof(
        ...mix.filter((topic) => !isStable || topic !== "unstable").map((topic) => fc.oneof(...moves[topic])),
      ),
      { maxLength: 50, size: "max" },
    ),
  );
  const toldBy = pick("option", "option", "handshake", "nothing");
  return fc.tuple(options, toldBy, fc.oneof(...lists)).map(([chosen, told, list]) => {
    const wire = new Wire(version, 0);
    const open: Parameters<Move>[1] = [];
    if (told === "handshake") initialize(wire);
    for (const move of list) {
      wire.now++;
      move(wire, open);
    }
    return {
      options: { ...chosen, protocolVersion: told === "option" ? version : undefined },
      events: wire.events,
    };
  });
}
