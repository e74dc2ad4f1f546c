import type { Options } from "../../index.js";
import { resolveOptions } from "../../state/settings.js";
import { judge } from "../judging/judge.js";
import { noteShown, type Projection } from "../judging/projections.js";
import {
  observe,
  subjectOf,
  type Observation,
  type ReducerUnderTest,
  type Subject,
} from "../judging/subject.js";
import { plainly } from "../judging/wanted.js";
import { SESSION_ID, writeOut, type Case, type Checkpoint, type ConformanceCase } from "./case.js";
import { listCases } from "./cases/index.js";
import { Probes } from "./probes.js";
import type { ConformanceReport, FailedCase, SkippedCase } from "./report.js";
import { excuser, type CheckOptions } from "./select.js";

type Failure = Omit<FailedCase, keyof ConformanceCase>;
type Verdict = "passed" | Pick<SkippedCase, "reason"> | Failure;

/**
 * Runs the conformance cases on any reducer. It judges only the fields that the reducer projects,
 * and only what the protocol demands unless `strict` is set. A reducer that throws fails that case.
 */
export function checkReducer<State>(
  reducer: ReducerUnderTest<State>,
  options: CheckOptions = {},
): ConformanceReport {
  const subject = subjectOf(reducer, "checkReducer");
  const { protocolVersion } = options;
  const cases = listCases(resolveOptions({ dialect: options.dialect, protocolVersion }).dialect);
  const excuse = excuser(cases, options);
  const verdicts = new Map<Case, Verdict>();
  for (const candidate of cases) {
    const { projection } = candidate;
    const isProjected = subject.projections.includes(projection);
    const reason = isProjected ? excuse(candidate) : `The reducer has no ${projection}().`;
    if (reason !== undefined) verdicts.set(candidate, { reason });
  }
  for (const projection of subject.projections) {
    const chosen = cases.filter(
      (candidate) => candidate.projection === projection && !verdicts.has(candidate),
    );
    for (const [judged, verdict] of judgeAll(subject, projection, chosen, options))
      verdicts.set(judged, verdict);
  }

  const passed: ConformanceCase[] = [];
  const failed: FailedCase[] = [];
  const skipped: SkippedCase[] = [];
  for (const [{ steps: _steps, needs: _needs, ...about }, verdict] of verdicts) {
    const described = { ...about, fields: [...about.fields] };
    if (verdict === "passed") passed.push(described);
    else if ("events" in verdict) failed.push({ ...described, ...verdict });
    else skipped.push({ ...described, ...verdict });
  }
  return { passed, failed, skipped };
}

function judgeAll(
  subject: Subject,
  projection: Projection,
  cases: readonly Case[],
  { only: _only, strict: _strict, ...options }: CheckOptions,
): [Case, Verdict][] {
  const probesByVersion = new Map<Case["version"], Probes>();
  const trials = cases.map((tried) => {
    const { version } = tried;
    const given: Options = { ...options, protocolVersion: version ?? options.protocolVersion };
    const probes = probesByVersion.get(version) ?? new Probes(subject, given, SESSION_ID, version);
    probesByVersion.set(version, probes);
    const ignored = probes.ignores(tried.needs);
    const { events, checkpoints } = writeOut(tried.steps, version);
    const observation = observe(() => subject.start(given, SESSION_ID), projection, events);
    return { tried, events, checkpoints, ignored, observation };
  });
  // Across all cases, so that a field which a fault removes in one of them still counts as projected.
  const projected = new Set<string>();
  for (const { observation } of trials) noteShown(projection, observation.views.flat(), projected);
  // A reducer that follows nothing it was asked about must not pass for that.
  const followsSome = trials.some(({ ignored }) => ignored === undefined);

  return trials.map(({ tried, events, checkpoints, ignored, observation }) => {
    if (ignored !== undefined && followsSome) return [tried, { reason: ignored }];
    // The case's own fields come first, so that a fault in another one does not hide theirs.
    const own = tried.fields.filter((field) => projected.has(field));
    const failure = findFailure(tried, checkpoints, observation, new Set([...own, ...projected]));
    if (failure) {
      const { count, ...difference } = failure;
      return [tried, { ...difference, events: events.slice(0, count) }];
    }
    const needed = projection === "messages" ? rolesIn(checkpoints) : tried.fields;
    if (needed.length === 0 || needed.some((name) => projected.has(name))) return [tried, "passed"];
    return [tried, { reason: `${projection}() does not project ${needed.join(" or ")}.` }];
  });
}

function rolesIn(checkpoints: readonly Checkpoint[]): string[] {
  return [...new Set(checkpoints.flatMap(({ items }) => items.map(({ role }) => String(role))))];
}

/** The first thing that a reducer got wrong, once it had been given `count` events. */
function findFailure(
  { projection, strict }: Case,
  checkpoints: readonly Checkpoint[],
  { views, crash }: Observation,
  shown: ReadonlySet<string>,
): (Omit<Failure, "events"> & { count: number }) | undefined {
  const [before = []] = views;
  if (before.length > 0) {
    const reason = `${projection}() is not empty before the first event. initial() must give a fresh state each time.`;
    return { count: 0, reason, field: null, expected: [], actual: before };
  }
  for (const { count, items } of checkpoints) {
    const view = views[count];
    const [fault] = view ? judge(projection, view, { items, strict }, shown) : [];
    if (!fault) continue;
    const { reason, field, expected, actual } = fault;
    if (field !== null) return { count, reason, field, expected, actual };
    return { count, reason, field, expected: items.map((item) => plainly(projection, item)), actual: view };
  }
  if (crash === undefined) return undefined;
  return { count: views.length, reason: crash, field: null, expected: undefined, actual: undefined };
}
