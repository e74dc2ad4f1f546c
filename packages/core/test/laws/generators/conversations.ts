import fc from "fast-check";
import type { ProtocolVersion } from "../../../src/index.js";
import { randomTraffic, type Script } from "../../../src/testing/index.js";
import { ACME_METHODS } from "./acme.js";
import { options, type Stream } from "./values.js";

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

/** Traffic that could happen. */
export function conversations(version: ProtocolVersion): fc.Arbitrary<Stream> {
  return fc.tuple(options, fc.noBias(fc.nat())).map(([chosen, seed]) => ({
    options: chosen,
    events: randomTraffic({ seed, version, length: 70, mixIn: beyondTheSchema }),
  }));
}
