import {
  getExtension,
  getTask,
  getToolCall,
  listSessions,
  listTasks,
  listToolCalls,
  type Extension,
  type Task,
  type ToolCall,
} from "../../index.js";
import { dig } from "../../model/json.js";
import type { EntityRef } from "../../model/transitions.js";
import { fieldMatches, show } from "../values.js";
import { AssertionError, describeTransition, latest } from "./failure.js";
import { momentOf, type AssertOptions, type Moment, type Source } from "./source.js";

/** Some of an entity's fields. Each is compared whole, but a list's items may leave keys out. */
export type Expected<Entity> = {
  readonly [Field in keyof Entity]?: Entity[Field] extends readonly (infer Item)[]
    ? readonly Partial<Item>[]
    : Entity[Field];
};

/** Throws unless the call has these fields, and then prints how each wrong one got its value. */
export function assertToolCall(
  source: Source,
  id: string,
  expected: Expected<ToolCall>,
  options: AssertOptions = {},
): void {
  const moment = momentOf(source, options);
  const { state } = moment;
  const sessionIds =
    options.sessionId === undefined ? listSessions(state).map((s) => s.id) : [options.sessionId];
  const found = sessionIds.flatMap((sessionId) => {
    const call = getToolCall(state, sessionId, id);
    return call ? { sessionId, call } : [];
  });
  const [first] = found;
  if (!first)
    throw missing(
      "tool call",
      id,
      sessionIds.flatMap((sessionId) => listToolCalls(state, sessionId)),
      moment,
    );
  if (found.length > 1) {
    const where = show(found.map(({ sessionId }) => sessionId));
    throw new TypeError(
      `The sessions ${where} each have a tool call ${show(id)}. Pass the option sessionId.`,
    );
  }
  const ref = { entity: "toolCall", sessionId: first.sessionId, key: first.call.key } as const;
  assertFields(`Tool call ${show(id)}`, first.call, expected, ref, moment);
}

/** Throws unless the task has these fields, and then prints how each wrong one got its value. */
export function assertTask(
  source: Source,
  id: string,
  expected: Expected<Task>,
  options: Omit<AssertOptions, "sessionId"> = {},
): void {
  const moment = momentOf(source, options);
  const task = getTask(moment.state, id);
  if (!task) throw missing("task", id, listTasks(moment.state), moment);
  assertFields(
    `Task ${show(id)}`,
    task,
    expected,
    { entity: "task", sessionId: task.sessionId, key: id },
    moment,
  );
}

/** Throws unless an extension's data has these properties, and then prints how each wrong one got its value. */
export function assertExtension<Data extends object>(
  source: Source,
  extension: Extension<Data>,
  expected: Partial<Data>,
  options: AssertOptions = {},
): void {
  const { extensions = [] } = options;
  const all = extensions.includes(extension) ? extensions : [extension, ...extensions];
  const moment = momentOf(source, { ...options, extensions: all });
  const sessionId = options.sessionId ?? listSessions(moment.state)[0]?.id ?? null;
  // Unlike an entity's fields, a property may be absent.
  const data = {
    ...Object.fromEntries(Object.keys(expected).map((key) => [key, undefined])),
    ...getExtension(moment.state, extension, sessionId),
  };
  const ref = { entity: "extension", sessionId, key: extension.name } as const;
  assertFields(`Extension ${show(extension.name)}`, data, expected, ref, moment);
}

function missing(noun: string, id: string, known: readonly { id: string }[], moment: Moment): AssertionError {
  const others =
    known.length === 0 ? "There are none." : `There are ${show(known.map((other) => other.id))}.`;
  return new AssertionError([`There is no ${noun} ${show(id)}. ${others}`], moment);
}

function assertFields(label: string, entity: object, expected: object, ref: EntityRef, moment: Moment): void {
  const unknown = Object.keys(expected).find((field) => !Object.hasOwn(entity, field));
  if (unknown !== undefined) {
    throw new TypeError(`${label} has no field ${show(unknown)}. It has ${Object.keys(entity).join(", ")}.`);
  }
  const wrong = Object.entries(expected).filter(
    ([field, value]) => !fieldMatches(field, dig(entity, field), value),
  );
  if (wrong.length === 0) return;

  const life = moment.history.blame(ref).filter(({ seq }) => seq <= moment.seq);
  const lines = wrong.flatMap(([field, value]) => [
    `${label}: expected ${field} to be ${show(value)}, but it is ${show(dig(entity, field))}. Its history:`,
    ...latest(
      life.filter((transition) => (transition.field ?? field) === field),
      describeTransition,
    ),
  ]);
  const actual = Object.fromEntries(wrong.map(([field]) => [field, dig(entity, field)]));
  throw new AssertionError(lines, moment, actual, Object.fromEntries(wrong));
}
