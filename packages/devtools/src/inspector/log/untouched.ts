import { getToolCall, type EntityRef } from "@acp-fold/core";
import { describeEntity, type History } from "@acp-fold/core/recording";
import { groupByEntity, idOf, isSame, type EntityChanges } from "./entities.js";
import { callReportsOf } from "./frame.js";

/** The fields of a tool call that a report can carry, each with its name on the wire. */
const REPORTED = describeEntity("toolCall").fields.flatMap(({ name, wire }) =>
  wire === null ? [] : [[name, wire] as const],
);

/** The fields that have no transition: the report left them out, or sent what they held already. */
export interface Untouched {
  readonly omitted: readonly string[];
  readonly same: readonly string[];
}

/** Nothing unless event `seq` reports on the call with this `id`. */
export function untouchedFields(
  history: History,
  seq: number,
  id: string,
  ref: EntityRef,
): Untouched | undefined {
  const reports = callReportsOf(history.eventAt(seq)).filter(
    (one) => one.id === id && one.sessionId === ref.sessionId,
  );
  if (reports.length === 0) return undefined;
  const changed = history.transitionsAt(seq).filter((one) => isSame(one, ref));
  const quiet = REPORTED.filter(([field]) => !changed.some((one) => one.field === field));
  const wasSent = (wire: string): boolean => reports.some(({ fields }) => fields[wire] !== undefined);
  return {
    omitted: quiet.filter(([, wire]) => !wasSent(wire)).map(([field]) => field),
    same: quiet.filter(([, wire]) => wasSent(wire)).map(([field]) => field),
  };
}

export interface StepChanges extends EntityChanges {
  readonly untouched?: Untouched | undefined;
}

/** A step's transitions by entity, led by the calls that its frame reports on, changed or not. */
export function listStepChanges(history: History, seq: number): StepChanges[] {
  const groups = groupByEntity(history.transitionsAt(seq));
  const reported = new Map<string, StepChanges>();
  for (const { sessionId, id } of callReportsOf(history.eventAt(seq))) {
    const call = getToolCall(history.stateAt(seq), sessionId, id);
    if (!call) continue;
    const ref: EntityRef = { entity: "toolCall", sessionId, key: call.key };
    const transitions = groups.find((group) => isSame(group.ref, ref))?.transitions ?? [];
    reported.set(idOf(ref), { ref, transitions, untouched: untouchedFields(history, seq, call.id, ref) });
  }
  return [...reported.values(), ...groups.filter(({ ref }) => !reported.has(idOf(ref)))];
}
