import {
  fold,
  getConnection,
  initialState,
  type AcpEvent,
  type Options,
  type ProtocolVersion,
} from "../../index.js";
import { dig } from "../../model/json.js";
import { SESSION_ID } from "../conformance/case.js";
import { Probes } from "../conformance/probes.js";
import { eventsOf, type Frame } from "../frames.js";
import type { Projection } from "../judging/projections.js";
import { subjectOf, type ReducerUnderTest, type Subject } from "../judging/subject.js";
import { shrink } from "../shrink.js";
import { show } from "../values.js";
import type { Terms } from "./demands.js";
import type { CompareOptions, Divergence } from "./report.js";
import {
  asksToReopen,
  entriesOf,
  inCompany,
  splitBySession,
  withoutStrayResponses,
  type Entry,
} from "./streams.js";
import { watch, type Bench, type Sighting } from "./watch.js";

interface Finding extends Sighting {
  readonly seq: number;
  readonly bench: Bench;
  /** The stream up to the fault. */
  readonly entries: readonly Entry[];
}

/**
 * Folds a stream with acp-fold and with any other reducer, and gives the first divergence of each field of each
 * entity type, earliest first, with the few events that show it. It judges only what the reducer projects, and only
 * what the protocol demands unless `strict` is set. A reducer that throws gives a divergence too.
 */
export function compareReducer<State>(
  reducer: ReducerUnderTest<State>,
  events: Iterable<AcpEvent>,
  options: CompareOptions = {},
): Divergence[] {
  const subject = subjectOf(reducer, "compareReducer");
  const entries = entriesOf(eventsOf(events, "compareReducer"));
  const firsts = new Map<string, Finding>();
  const findings = trialsOf(subject, entries, options).flatMap(find);
  for (const finding of findings.sort((a, b) => a.seq - b.seq)) {
    if (!firsts.has(finding.kind)) firsts.set(finding.kind, finding);
  }
  return Array.from(firsts.values(), (finding) => {
    const { seq, entity, key, field, expected, actual, rule, reason } = finding;
    const { sessionId } = finding.bench.standard;
    const why = isMixUp(finding)
      ? `${reason} The reducer mixes the session ${show(sessionId)} up with another.`
      : reason;
    const found = { seq, entity, sessionId, key, field, expected, actual, rule, reason: why };
    return { ...found, events: fewestShowing(finding, options).map(({ event }) => event), options };
  });
}

function versionOf(entries: readonly Entry[], compareOptions: CompareOptions): ProtocolVersion {
  const { strict: _strict, ...options } = compareOptions;
  const events = entries.map(({ event }) => event);
  return getConnection(fold(events, initialState(options))).protocolVersion ?? options.protocolVersion ?? 1;
}

/** Some of a reducer's projections, and the part of the stream that they are judged on. */
export interface Trial {
  readonly bench: Bench;
  readonly projections: readonly Projection[];
  readonly entries: readonly Entry[];
}

/**
 * Many reducers are written for one session, so each gets a run of its own. A projection that tells sessions apart
 * hears the others too, and tasks span them all.
 */
export function trialsOf(
  subject: Subject,
  entries: readonly Entry[],
  compareOptions: CompareOptions,
): Trial[] {
  const { strict = false, ...given } = compareOptions;
  const version = versionOf(entries, given);
  const options: Options = { ...given, protocolVersion: version };
  // A fold that replaces has what the agent said last, and `Reloads` says what else a reducer may have.
  const replay = strict ? options.replay : undefined;
  const folding: Options = { ...options, replay: replay ?? "replace" };
  const sessions = splitBySession(entries);
  const streams = [...sessions.values()];
  const local = subject.projections.filter((projection) => projection !== "tasks");
  const across = new Probes(subject, options, SESSION_ID, version);
  const joint = sessions.size > 1 ? local.filter((projection) => across.separates(projection)) : [];
  return [...sessions].flatMap(([sessionId, own], place): Trial[] => {
    const probes = new Probes(subject, options, sessionId, version);
    const terms: Terms = {
      version,
      hasExtensions: (given.extensions?.length ?? 0) > 0,
      follows: (traffic) => probes.ignores(traffic) === undefined,
    };
    const bench = {
      subject,
      options,
      probes,
      standard: { options: folding, sessionId, terms, strict, mayMerge: replay === undefined },
    };
    // A projection may be of the first session alone, or of those that the client opened itself.
    const isOpened = own.some(({ frames }) => frames.some(opensSession));
    const judged = local.filter(
      (projection) => place === 0 || probes.reaches(projection) || (isOpened && joint.includes(projection)),
    );
    const tasks = place === 0 && subject.projections.includes("tasks");
    return [
      { bench, projections: judged.filter((projection) => !joint.includes(projection)), entries: own },
      {
        bench,
        projections: judged.filter((projection) => joint.includes(projection)),
        entries: joint.length > 0 ? inCompany(streams, place) : own,
      },
      { bench, projections: tasks ? ["tasks"] : [], entries },
    ];
  });
}

function opensSession(frame: Frame): boolean {
  return asksToReopen(frame) || dig(frame.body, "result", "sessionId") !== undefined;
}

function find({ bench, projections: [first, ...rest], entries }: Trial): Finding[] {
  if (first === undefined) return [];
  return watch(bench, [first, ...rest], entries).map((sighting) => {
    const { kind, projection, index, absentAt } = sighting;
    // It may have come in one of the events after which a long list was not read whole.
    const closer =
      index - absentAt > 1 ? watch(bench, [projection], entries.slice(0, index + 1), absentAt + 1) : [];
    const exact = closer.find((other) => other.kind === kind) ?? sighting;
    return {
      ...exact,
      bench,
      seq: entries[exact.index]?.seq ?? 0,
      entries: entries.slice(0, exact.index + 1),
    };
  });
}

function isMixUp({ bench, kind, projection, entries }: Finding): boolean {
  const own = entries.filter(({ isForeign }) => !isForeign);
  return own.length < entries.length && !watch(bench, [projection], own).some((other) => other.kind === kind);
}

/** The same event must bring the same fault under the same rule and version, or shrinking would find another. */
function fewestShowing(finding: Finding, options: CompareOptions): Entry[] {
  const { bench, kind, projection, rule, entries } = finding;
  const last = entries.slice(-1);
  const conversation = (before: readonly Entry[]): Entry[] => withoutStrayResponses([...before, ...last]);
  const shows = (before: readonly Entry[]): boolean => {
    const tried = conversation(before);
    if (tried.at(-1) !== last[0] || versionOf(tried, options) !== bench.standard.terms.version) return false;
    const index = tried.length - 1;
    const sightings = watch(bench, [projection], tried, Math.max(0, index - 1));
    return sightings.some((other) => other.kind === kind && other.rule === rule && other.index === index);
  };
  const before = entries.slice(0, -1);
  // That the whole of it shows the fault is known, even if a reducer is not the same in each run.
  return conversation(shrink(before, (tried) => tried.length === before.length || shows(tried)));
}
