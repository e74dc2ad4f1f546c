import type { AcpEvent, EntityType, JsonObject } from "../../index.js";
import { eventsOf } from "../frames.js";
import { judge } from "../judging/judge.js";
import { groupBy, pair } from "../judging/pairing.js";
import { noteShown, readField, SHAPES, type Projection } from "../judging/projections.js";
import { copyOf, Crash, subjectOf, type ReducerUnderTest, type Run } from "../judging/subject.js";
import type { Wanted } from "../judging/wanted.js";
import { compareReducer, trialsOf, type Trial } from "./compare-reducer.js";
import { Reference } from "./reference.js";
import type { CompareOptions, Divergence } from "./report.js";
import { entriesOf } from "./streams.js";

/** One entity as both reducers have it, in the fields that the other one projects. */
export interface EntityPair {
  readonly entity: EntityType;
  readonly sessionId: string;
  /** Its key in acp-fold's state, or `null` if only the other reducer has it. */
  readonly key: string | null;
  readonly expected: JsonObject | undefined;
  readonly actual: JsonObject | undefined;
  /** The fields that are judged wrong. `null` stands for an entity too many or too few. */
  readonly diverging: readonly (string | null)[];
}

/** Two reducers on one stream. */
export interface SideBySide {
  /** What `compareReducer` gives. */
  readonly divergences: readonly Divergence[];
  /** Both states after event `seq`. `crash` says why a session's pairs are missing. Going back folds from the start. */
  at(seq: number): { readonly pairs: readonly EntityPair[]; readonly crash: string | undefined };
}

/** `compareReducer` for a view that steps: it also gives both states after any event, entity by entity. */
export function sideBySide<State>(
  reducer: ReducerUnderTest<State>,
  events: Iterable<AcpEvent>,
  options: CompareOptions = {},
): SideBySide {
  const subject = subjectOf(reducer, "sideBySide");
  const stream = eventsOf(events, "sideBySide");
  const divergences = compareReducer(reducer, stream, options);
  const trials = trialsOf(subject, entriesOf(stream), options);
  let cursors: Cursor[] = [];
  let reached = Infinity;
  return {
    divergences,
    at(seq) {
      if (seq < reached) cursors = trials.map((trial) => new Cursor(trial));
      reached = seq;
      // A fault that `compareReducer` excuses is none here either.
      const isFound = (entity: EntityType, field: string | null): boolean =>
        divergences.some((one) => one.seq <= seq && one.entity === entity && one.field === field);
      const pairs = cursors
        .flatMap((cursor) => cursor.pairsAt(seq))
        .map((one) => ({ ...one, diverging: one.diverging.filter((field) => isFound(one.entity, field)) }));
      return { pairs, crash: cursors.find(({ crash }) => crash !== undefined)?.crash };
    },
  };
}

/** Both folds of one trial, which only go forward. */
class Cursor {
  crash: string | undefined;
  readonly #trial: Trial;
  /** acp-fold's values, all of them. */
  readonly #whole: Reference;
  /** Those that the other reducer must have too. */
  readonly #demanded: Reference;
  #run: Run | undefined;
  #taken = 0;

  constructor(trial: Trial) {
    const { standard } = trial.bench;
    this.#trial = trial;
    this.#whole = new Reference({ ...standard, strict: true });
    this.#demanded = new Reference(standard);
  }

  pairsAt(seq: number): EntityPair[] {
    const { bench, projections, entries } = this.#trial;
    if (this.crash !== undefined || projections.length === 0) return [];
    try {
      const run = (this.#run ??= bench.subject.start(bench.options, bench.standard.sessionId));
      for (let next = entries[this.#taken]; next && next.seq <= seq; next = entries[++this.#taken]) {
        this.#whole.take(next);
        this.#demanded.take(next);
        run.take(next.event);
      }
      // Until then, all that it has heard may be of other sessions.
      if (entries.some(({ isForeign }) => isForeign) && !this.#whole.hasSession) return [];
      return projections.flatMap((projection) => this.#pairsOf(projection, run));
    } catch (error) {
      if (!(error instanceof Crash)) throw error;
      this.crash = error.message;
      return [];
    }
  }

  #pairsOf(projection: Projection, run: Run): EntityPair[] {
    const { standard, probes } = this.#trial.bench;
    const { sessionId } = standard;
    const { entity, identity, fields } = SHAPES[projection];
    const ours = this.#whole.expect(projection)?.items;
    if (!ours) return [];
    const demanded = this.#demanded.expect(projection);
    return run.look(projection, (theirs) => {
      const shown = new Set(probes.shown(projection));
      noteShown(projection, theirs, shown);
      const faults = groupBy(
        demanded ? judge(projection, theirs, demanded, shown) : [],
        ({ wanted }) => wanted?.key,
      );
      // The judge names only the first entity too many or too few.
      const unmatched =
        demanded && projection !== "messages" ? pair(projection, theirs, demanded) : undefined;
      const missing = new Set(unmatched?.missing.map(({ key }) => key));
      const strays = new Set(unmatched?.strays);
      const names = projection === "messages" ? fields : [...identity, ...shown];
      const picked = (item: JsonObject | undefined): JsonObject | undefined => {
        const copy = item && copyOf(projection, item);
        return copy && Object.fromEntries(names.map((name) => [name, copy[name]]));
      };
      return lineUp(projection, ours, theirs, shown).map(([wanted, item]): EntityPair => {
        const judged = wanted || !unmatched ? (faults.get(wanted?.key) ?? []).map(({ field }) => field) : [];
        const isMiscounted = wanted ? missing.has(wanted.key) : item !== undefined && strays.has(item);
        const diverging = [...new Set(isMiscounted ? [null, ...judged] : judged)];
        return {
          entity,
          sessionId,
          key: wanted?.key ?? null,
          expected: picked(wanted),
          actual: picked(item),
          diverging,
        };
      });
    });
  }
}

type Line = [ours: Wanted | undefined, theirs: JsonObject | undefined];

/** Every item of either list, beside the one that stands for it in the other. */
function lineUp(
  projection: Projection,
  ours: readonly Wanted[],
  theirs: readonly JsonObject[],
  shown: ReadonlySet<string>,
): Line[] {
  if (projection === "messages") {
    // Messages are known by their order within each role.
    return [...new Set([...shown, "agent"])].flatMap((role) => {
      const counts = (item: JsonObject): boolean =>
        readField(projection, item, "role") === role && readField(projection, item, "text") !== "";
      return zip(ours.filter(counts), theirs.filter(counts));
    });
  }
  const { pairs } = pair(projection, theirs, { items: ours, strict: true });
  if (pairs.length === 0) return zip(ours, theirs);
  const partners = new Map(pairs);
  const paired = new Set(partners.values());
  return [
    ...ours.map((wanted): Line => [wanted, partners.get(wanted)]),
    ...theirs.filter((item) => !paired.has(item)).map((item): Line => [undefined, item]),
  ];
}

function zip(ours: readonly Wanted[], theirs: readonly JsonObject[]): Line[] {
  return Array.from({ length: Math.max(ours.length, theirs.length) }, (_, index) => [
    ours[index],
    theirs[index],
  ]);
}
