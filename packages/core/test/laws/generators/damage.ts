import { existsSync, readFileSync } from "node:fs";
import fc from "fast-check";
import type { AcpEvent, Options } from "../../../src/index.js";
import { filesIn, fixtures, readEvents } from "../../wire.js";
import { id, json, key, options, pick, type Stream } from "./values.js";

/** A replay comes after the session that it replays. */
const RECORDINGS = filesIn(fixtures, ".jsonl").map((name) =>
  [...new Set([name.replace(".replay", ""), name])]
    .map((file) => new URL(file, fixtures))
    .flatMap((file) => (existsSync(file) ? readEvents(file) : [])),
);

const CASES = filesIn(fixtures, ".json")
  .filter((name) => /^(cases|vendor-streams)/.test(name))
  .flatMap(
    (name) =>
      JSON.parse(readFileSync(new URL(name, fixtures), "utf8")) as { options?: Options; steps: AcpEvent[] }[],
  )
  .map((each) => ({ options: each.options, events: each.steps.filter(({ from }) => from) }));

type Damage = (events: unknown[]) => unknown;
type Place = readonly [holder: Record<string, unknown>, key: string];

function placesIn(value: unknown): Place[] {
  if (typeof value !== "object" || value === null) return [];
  const holder = value as Place[0];
  return Object.keys(holder).flatMap((name) => [[holder, name] as const, ...placesIn(holder[name])]);
}

const index = fc.nat({ max: 9999 });
const put = (holder: object, name: string, value: unknown) =>
  Object.defineProperty(holder, name, {
    value: structuredClone(value),
    enumerable: true,
    configurable: true,
    writable: true,
  });

const toEvent = (harm: (events: unknown[], at: number, other: number) => unknown) =>
  fc.tuple(index, index).map(
    ([at, other]): Damage =>
      (events) =>
        harm(events, at % events.length, other % events.length),
  );

const toValue = <T>(extra: fc.Arbitrary<T>, harm: (place: Place, extra: T) => unknown) =>
  fc.tuple(index, index, extra).map(([at, inner, drawn]): Damage => (events) => {
    const places = placesIn(events[at % events.length]);
    return places.length > 0 && harm(places[inner % places.length]!, drawn);
  });

const tooDeep = fc.constant(JSON.parse(`${"[".repeat(300)}${"]".repeat(300)}`) as unknown);
const wrongValue = fc.oneof({ weight: 8, arbitrary: json }, { weight: 2, arbitrary: id }, tooDeep);

const damage = fc.oneof(
  toEvent((events, at) => events.splice(at, 1)),
  toEvent((events, at, other) => events.splice(other, 0, structuredClone(events[at] ?? null))),
  toEvent((events, at, other) => events.splice(other, 0, ...events.splice(at, 1))),
  toEvent((events, at) => {
    const batch = events.splice(at, 3) as (AcpEvent | null)[];
    events.splice(at, 0, {
      from: batch[0]?.from ?? null,
      message: batch.map((event) => event?.message ?? null),
    });
  }),
  fc.tuple(index, json).map(
    ([at, value]): Damage =>
      (events) =>
        events.splice(at % events.length, 0, structuredClone(value)),
  ),
  { weight: 6, arbitrary: toValue(wrongValue, ([holder, name], value) => put(holder, name, value)) },
  { weight: 2, arbitrary: toValue(pick(null), ([holder, name]) => delete holder[name]) },
  toValue(fc.tuple(key, json), ([holder], [name, value]) => put(holder, name, value)),
);

export const recording: fc.Arbitrary<Stream> = fc.record({
  options,
  events: fc.noBias(pick(...RECORDINGS.keys())).map((at) => RECORDINGS[at]!),
});

/** A few cases, one after the other, so that what one leaves behind meets the next. */
export const cases: fc.Arbitrary<Stream> = fc
  .tuple(options, fc.array(fc.noBias(pick(...CASES)), { minLength: 1, maxLength: 4 }))
  .map(([chosen, list]) => ({
    options: { ...chosen, ...list[0]!.options },
    events: list.flatMap(({ events }) => events),
  }));

/** The same traffic with events lost, repeated, moved and batched, and with values wrong or missing. */
export function damaged(streams: fc.Arbitrary<Stream>): fc.Arbitrary<Stream> {
  return fc.tuple(streams, fc.array(damage, { maxLength: 30, size: "max" })).map(([stream, damages]) => {
    const events = [...structuredClone(stream.events)];
    for (const harm of damages) if (events.length > 0) harm(events);
    return { options: stream.options, events: JSON.parse(JSON.stringify(events)) as AcpEvent[] };
  });
}
