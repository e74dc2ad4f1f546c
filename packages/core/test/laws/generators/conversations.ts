import fc from "fast-check";
import { fold, getSession, initialState, snapshotSession, type ProtocolVersion } from "../../../src/index.js";
import { randomTraffic, type Script } from "../../../src/testing/index.js";
import { host } from "../../wire.js";
import { ACME_METHODS } from "./acme.js";
import { maybe, options, type Stream } from "./values.js";

/** What `randomTraffic` leaves out, because the stable schemas lack it. */
function beyondTheSchema(script: Script, random: () => number) {
  const any = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)]!;
  const method = any([...ACME_METHODS, "steer", "steer", "fork"]);
  const params = {
    sessionId: any([script.sessionId, undefined]),
    left: any([1, 2]),
    text: any(["a", "b"]),
    value: any([1, [null]]),
  };
  if (method === "steer") script.steer("Also this");
  else if (method === "fork") script.fork(any(["fork-a", "fork-b"]));
  else if (method === "acme/ask")
    script.request("agent", method, params, any([{}, new Error("No."), undefined]));
  else script.notify("agent", method, params);
}

/** The host saves the first session at one place, and at a later one evicts it and puts the copy back. */
function withRestore({ options, events }: Stream, places: readonly [number, number]): Stream {
  const [saved, restored] = places.toSorted((a, b) => a - b);
  const state = fold(events.slice(0, saved), initialState(options));
  if (!getSession(state, "session")) return { options, events };
  const evict = host({ type: "session.evicted", sessionId: "session" });
  const restore = host({ type: "session.restored", snapshot: snapshotSession(state, "session") });
  return { options, events: events.toSpliced(restored!, 0, evict, JSON.parse(JSON.stringify(restore))) };
}

const LENGTH = 50;
const place = fc.noBias(fc.nat(LENGTH));

/** Traffic that could happen. */
export function conversations(version: ProtocolVersion): fc.Arbitrary<Stream> {
  return fc
    .tuple(options, fc.noBias(fc.nat()), maybe(fc.tuple(place, place)))
    .map(([chosen, seed, places]) => {
      const stream = {
        options: chosen,
        events: randomTraffic({ seed, version, length: LENGTH, mixIn: beyondTheSchema }),
      };
      return places ? withRestore(stream, places) : stream;
    });
}
