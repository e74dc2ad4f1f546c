import fc from "fast-check";
import { afterAll } from "vitest";
import { shrink } from "../../src/testing/index.js";
import { scale, seed } from "./check.js";
import type { Stream } from "./generators/values.js";

// How many streams of each kind a law gets, by what one costs it.
export const MANY = 100;
const SOME = 30;
export const FEW = 20;

/** `cut` is a place in the stream, for a law that needs one. */
type Law = (stream: Stream, cut: number) => void;

function breach(law: Law, stream: Stream, cut: number): Error | undefined {
  try {
    law(stream, cut);
    return undefined;
  } catch (error) {
    return error as Error;
  }
}

/** The fewest events that still break the law. */
function report(law: Law, { options, events }: Stream, cut: number): Error {
  const cutIn = (kept: number[]) => kept.filter((seq) => seq < cut).length;
  const breachIn = (kept: number[]) =>
    breach(law, { options, events: kept.map((seq) => events[seq]!) }, cutIn(kept));
  const kept = shrink(events.keys(), (tried) => breachIn(tried) !== undefined);
  const settings = JSON.stringify({ ...options, extensions: options.extensions?.map(({ name }) => name) });
  const lines = [
    `With ${settings}, cut at ${cutIn(kept)}:`,
    ...kept.map((seq) => JSON.stringify(events[seq])),
  ];
  return new Error(lines.join("\n"), { cause: breachIn(kept) });
}

/** Writing and folding a stream cost more than most laws do, so all laws get the same ones. */
export function lawOn(streams: fc.Arbitrary<Stream>) {
  const sample = (round: number, numRuns: number) =>
    fc.sample(fc.tuple(streams, fc.noBias(fc.nat())), { seed: seed * scale + round, numRuns });
  let shared: ReturnType<typeof sample> | undefined;
  afterAll(() => void (shared = undefined));
  return (law: Law, runs = SOME) => {
    for (let round = 0; round < scale; round++) {
      const samples = round === 0 ? (shared ??= sample(0, MANY)).slice(0, runs) : sample(round, runs);
      for (const [stream, at] of samples) {
        const cut = at % (stream.events.length + 1);
        if (breach(law, stream, cut)) throw report(law, stream, cut);
      }
    }
  };
}
