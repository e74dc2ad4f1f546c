import type { EntityType, Options, Rule, Transition } from "../../index.js";
import type { Probes } from "../conformance/probes.js";
import { judge } from "../judging/judge.js";
import { noteShown, SHAPES, type Projection } from "../judging/projections.js";
import { Crash, type Run, type Subject } from "../judging/subject.js";
import type { Expectation, Fault } from "../judging/wanted.js";
import { alternativesTo, mayKnowNoVendor, type Alternative } from "./alternatives.js";
import { Reference, type Standard } from "./reference.js";
import type { Entry } from "./streams.js";

/** A reducer, and all that stays the same while parts of one session's stream are tried on it. */
export interface Bench {
  readonly subject: Subject;
  /** What the reducer's `initial` is given. */
  readonly options: Options;
  readonly standard: Standard;
  readonly probes: Probes;
}

/** The first fault of one kind in a stream. */
export interface Sighting {
  /** The same for two faults in one field of one entity type. */
  readonly kind: string;
  readonly projection: Projection;
  /** The place in the stream of the event after which it showed. */
  readonly index: number;
  /** The place after which everything was last read and it did not show. */
  readonly absentAt: number;
  readonly entity: EntityType;
  readonly key: string;
  readonly field: string | null;
  readonly expected: unknown;
  readonly actual: unknown;
  readonly rule: Rule;
  readonly reason: string;
}

/** Reading every item after every event would take quadratic time, so this many are read for each, on average. */
const ITEMS_PER_EVENT = 8;

/**
 * Folds a stream with both reducers, and gives the first fault of each kind. An item that an event changes is
 * judged at once, and the rest of a long list now and then. With `from`, all is judged from that place on, and
 * nothing before it.
 */
export function watch(
  bench: Bench,
  projections: readonly [Projection, ...Projection[]],
  entries: readonly Entry[],
  from?: number,
): Sighting[] {
  const { subject, options, standard, probes } = bench;
  const reference = new Reference(standard);
  const sightings = new Map<string, Sighting>();
  const lists = projections.map((projection) => ({
    projection,
    shown: new Set(probes.shown(projection)),
    others: alternativesTo(standard, projection, entries),
    length: 0,
    sweptAt: (from ?? 0) - 1,
  }));
  let index = 0;
  let transitions: readonly Transition[] = [];

  const look = (run: Run, list: (typeof lists)[number]): void => {
    const { projection, shown, others, sweptAt } = list;
    const { entity } = SHAPES[projection];
    const touched = new Set(transitions.filter((each) => each.entity === entity).map(({ key }) => key));
    const sweeps =
      from !== undefined ||
      index === entries.length - 1 ||
      (index - sweptAt) * ITEMS_PER_EVENT >= list.length;
    // A message is known only by its place among all the others.
    if (!sweeps && (touched.size === 0 || projection === "messages")) return;
    const only = sweeps ? undefined : touched;
    const expectation = reference.expect(projection, only);
    if (!expectation) return;
    const faultsBy = (due: Expectation | undefined): Fault[] =>
      run.look(projection, (items) => {
        if (sweeps) noteShown(projection, items, shown);
        return due ? judge(projection, items, due, shown) : [];
      });
    for (const ours of faultsBy(expectation)) {
      const kind = `${entity} ${ours.field}`;
      if (sightings.has(kind)) continue;
      const faultIn = (other: Alternative): Fault | undefined =>
        faultsBy(other.after(index).expect(projection, only)).find(({ field }) => field === ours.field);
      if (!others.every(faultIn)) continue;
      // The report is in the protocol's terms, and not in a vendor's.
      const plain = mayKnowNoVendor(standard, projection) ? others[0] : undefined;
      const { wanted, strayId, ...fault } = (plain && faultIn(plain)) ?? ours;
      const key = wanted?.key ?? (typeof strayId === "string" ? strayId : "");
      const rule =
        fault.rule ?? (plain?.after(index) ?? reference).ruleOf(projection, wanted?.key, fault.field);
      sightings.set(kind, { ...fault, kind, projection, index, absentAt: sweptAt, entity, key, rule });
    }
    if (sweeps) Object.assign(list, { length: expectation.items.length, sweptAt: index });
  };

  let [projection] = projections;
  try {
    const run = subject.start(options, standard.sessionId);
    for (const [place, entry] of entries.entries()) {
      index = place;
      transitions = reference.take(entry);
      run.take(entry.event);
      if (index < (from ?? 0) || (entry.isForeign && !reference.hasSession)) continue;
      for (const list of lists) {
        projection = list.projection;
        look(run, list);
      }
    }
  } catch (error) {
    if (!(error instanceof Crash)) throw error;
    sightings.set("crash", crashed(error, projection, index, transitions));
  }
  return [...sightings.values()];
}

/** A crash is put down to what its event was about. */
function crashed(
  { message }: Crash,
  projection: Projection,
  index: number,
  transitions: readonly Transition[],
): Sighting {
  const about = transitions.find(({ entity }) => entity !== "session") ?? transitions[0];
  const { entity = SHAPES[projection].entity, key = "", rule = "first-seen" } = about ?? {};
  const place = { kind: "crash", projection, index, absentAt: index - 1 };
  return { ...place, entity, key, field: null, expected: undefined, actual: message, rule, reason: message };
}
