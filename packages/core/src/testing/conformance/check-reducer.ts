import type { Options } from "../../model/options.js";
import { resolveOptions } from "../../state/settings.js";
import { writeOut, type Case, type ConformanceCase } from "./case.js";
import { listCases } from "./cases/index.js";
import { findFault } from "./judge.js";
import { findIgnoredTraffic } from "./probes.js";
import type { ConformanceReport, FailedCase, SkippedCase } from "./report.js";
import { excuser, type CheckOptions } from "./select.js";
import { observer, type List, type Observe, type ReducerUnderTest } from "./subject.js";

type Verdict = "passed" | Pick<SkippedCase, "reason"> | Omit<FailedCase, keyof ConformanceCase>;

/**
 * Runs the conformance cases on any reducer. It judges only the fields that the reducer projects,
 * and only what the protocol demands unless `strict` is set. A reducer that throws fails that case.
 */
export function checkReducer<State>(
  reducer: ReducerUnderTest<State>,
  options: CheckOptions = {},
): ConformanceReport {
  const observe = observer(reducer);
  const { protocolVersion } = options;
  const cases = listCases(resolveOptions({ dialect: options.dialect, protocolVersion }).dialect);
  const excuse = excuser(cases, options);
  const verdicts = new Map<Case, Verdict>();
  for (const candidate of cases) {
    const lacksTasks = listOf(candidate) === "tasks" && !reducer.tasks;
    const reason = lacksTasks ? "The reducer has no tasks()." : excuse(candidate);
    if (reason !== undefined) verdicts.set(candidate, { reason });
  }
  for (const list of ["toolCalls", "tasks"] as const) {
    const chosen = cases.filter((candidate) => listOf(candidate) === list && !verdicts.has(candidate));
    for (const [judged, verdict] of judgeAll(observe, list, chosen, options)) verdicts.set(judged, verdict);
  }

  const passed: ConformanceCase[] = [];
  const failed: FailedCase[] = [];
  const skipped: SkippedCase[] = [];
  for (const [{ name, group, rule, version, fields, strict }, verdict] of verdicts) {
    const described = { name, group, rule, version, fields: [...fields], strict };
    if (verdict === "passed") passed.push(described);
    else if ("events" in verdict) failed.push({ ...described, ...verdict });
    else skipped.push({ ...described, ...verdict });
  }
  return { passed, failed, skipped };
}

function listOf({ group }: Case): List {
  return group === "tasks" ? "tasks" : "toolCalls";
}

function judgeAll(
  observe: Observe,
  list: List,
  cases: readonly Case[],
  options: CheckOptions,
): [Case, Verdict][] {
  const { dialect = "spec" } = options;
  const trials = cases.map((tried) => {
    const given: Options = { protocolVersion: tried.version ?? options.protocolVersion, dialect };
    const { events, checkpoints } = writeOut(tried.steps, tried.version);
    const ignored = findIgnoredTraffic(observe, given, tried);
    return { tried, events, checkpoints, ignored, observation: observe(list, given, events) };
  });
  // Across all cases, so that a field which a fault removes in one of them still counts as projected.
  const projected = new Set(
    trials.flatMap(({ observation }) => observation.views.flat().flatMap(Object.keys)),
  );
  // A reducer that follows nothing it was asked about must not pass for that.
  const followsSome = trials.some(({ ignored }) => ignored === undefined);

  return trials.map(({ tried, events, checkpoints, ignored, observation }) => {
    if (ignored !== undefined && followsSome) return [tried, { reason: ignored }];
    // The case's own fields come first, so that a fault in another one does not hide theirs.
    const own = tried.fields.filter((field) => projected.has(field));
    const fault = findFault(list, checkpoints, observation, [...own, ...projected]);
    if (fault) {
      const { count, ...difference } = fault;
      return [tried, { ...difference, events: events.slice(0, count) }];
    }
    if (tried.fields.length === 0 || own.length > 0) return [tried, "passed"];
    return [tried, { reason: `${list}() does not project ${tried.fields.join(" or ")}.` }];
  });
}
