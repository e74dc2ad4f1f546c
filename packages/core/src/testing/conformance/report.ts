import type { AcpEvent } from "../../model/events.js";
import { escapeControls } from "../values.js";
import type { ConformanceCase } from "./case.js";

/** A case that was not judged, and why. */
export interface SkippedCase extends ConformanceCase {
  readonly reason: string;
}

/** A case that the reducer got wrong, with the first difference. */
export interface FailedCase extends ConformanceCase {
  readonly reason: string;
  /** What the reducer had been given by then. */
  readonly events: readonly AcpEvent[];
  /** `null` if the list had the wrong length, or the reducer threw. */
  readonly field: string | null;
  readonly expected: unknown;
  readonly actual: unknown;
}

/** Every conformance case, in one of three lists. */
export interface ConformanceReport {
  readonly passed: readonly ConformanceCase[];
  readonly failed: readonly FailedCase[];
  readonly skipped: readonly SkippedCase[];
}

/** A report as text: each failure with its rule and events, why cases were skipped, and the tally. */
export function formatReport({ passed, failed, skipped }: ConformanceReport): string {
  const reasons = new Map<string, number>();
  for (const { reason } of skipped) reasons.set(reason, (reasons.get(reason) ?? 0) + 1);
  const lines = [
    ...failed.flatMap(describeFailure),
    ...Array.from(reasons, ([reason, count]) => `Skipped ${count}: ${reason}`),
    ...versionHint(failed),
    `${passed.length} passed, ${failed.length} failed, ${skipped.length} skipped`,
  ];
  return lines.map(escapeControls).join("\n");
}

function describeFailure({ name, reason, rule, demand, source, events }: FailedCase): string[] {
  return [
    `FAIL ${name}`,
    `  ${reason}`,
    `  Rule ${rule}: ${demand} See ${source}.`,
    ...events.map(({ from, message }) => `  ${from}: ${JSON.stringify(message)}`),
    "",
  ];
}

/** A v1 reducer that adopts unknown calls cannot be told from a faulty v2 one, so only its author can say. */
function versionHint(failed: readonly FailedCase[]): string[] {
  const isAllV2 = failed.length > 0 && failed.every(({ version }) => version === 2);
  return isAllV2
    ? ["Only v2 cases failed. If the reducer is meant for v1 alone, pass protocolVersion: 1."]
    : [];
}
