import type { AcpEvent, JsonObject, Options } from "../../index.js";
import { quote } from "../../model/diagnostics.js";
import { isList, isObject } from "../../model/json.js";
import { asSent } from "../builders/wire.js";
import { PROJECTIONS, readField, SHAPES, type Projection } from "./projections.js";

/** Somebody's reducer, and at least one way to read its state. Only what it projects is judged. */
export interface ReducerUnderTest<State> {
  /** A fresh state for each run. It may throw for a `protocolVersion` that the reducer does not speak. */
  initial(options: Options): State;
  /** The next state, or nothing if it changed `state` in place. */
  reduce(state: State, event: AcpEvent): State | void;
  /** The calls, with any of `ToolCall`'s fields. The wire's `toolCallId` and `_meta` will do too. */
  toolCalls?(state: State, sessionId: string): Iterable<object>;
  /** The tasks, with any of `Task`'s fields. */
  tasks?(state: State): Iterable<object>;
  /** The messages in order, each with its `role` (`"user"`, `"agent"` or `"thought"`) and its `text`. */
  messages?(state: State, sessionId: string): Iterable<object>;
  /** Any of `activity`, `stopReason`, `title`, `updatedAt`, `modeId`, `usage`, `commands` and `configOptions`. */
  session?(state: State, sessionId: string): object | null | undefined;
  /** The permission requests, with any of `Permission`'s fields. One without a `status` counts as waiting. */
  permissions?(state: State, sessionId: string): Iterable<object>;
  /** The plans, with any of `id`, `entries` and `content`. */
  plans?(state: State, sessionId: string): Iterable<object>;
}

/** What the reducer under test threw, or why what it returned is of no use. */
export class Crash extends Error {}

/** One fold of the reducer under test. Both methods throw a `Crash`. */
export interface Run {
  take(event: AcpEvent): void;
  /** Gives `use` the reducer's own objects, which a reducer that mutates will change later. */
  look<T>(projection: Projection, use: (items: readonly JsonObject[]) => T): T;
}

export interface Subject {
  readonly projections: readonly Projection[];
  start(options: Options, sessionId: string): Run;
}

export function subjectOf<State>(reducer: ReducerUnderTest<State>, caller: string): Subject {
  for (const name of ["initial", "reduce"] as const) {
    if (typeof reducer?.[name] !== "function") {
      throw new TypeError(`${caller} needs the function ${name}, but got ${quote(reducer?.[name])}.`);
    }
  }
  const projections = PROJECTIONS.filter((name) => typeof reducer[name] === "function");
  if (projections.length === 0) {
    throw new TypeError(`${caller} needs the function ${PROJECTIONS.join(" or ")}, but got none of them.`);
  }
  return {
    projections,
    start({ dialect, ...options }, sessionId) {
      const given = { ...options, dialect: asSent(dialect ?? "spec") };
      let state = guard("initial", () => synchronous(reducer.initial(given)));
      const project = (projection: Projection): unknown => {
        if (projection === "tasks") return reducer.tasks?.(state);
        const shown = reducer[projection]?.(state, sessionId);
        return projection === "session" ? [shown ?? {}] : shown;
      };
      return {
        take(event) {
          // A copy, so that a reducer that changes its event cannot change the report.
          state = guard("reduce", () => synchronous(reducer.reduce(state, asSent(event)))) ?? state;
        },
        look: (projection, use) => guard(projection, () => use(itemsOf(projection, project(projection)))),
      };
    },
  };
}

/** What a reducer showed: `views[n]` is its list after `n` events. */
export interface Observation {
  readonly views: readonly (readonly JsonObject[])[];
  /** Why it stopped before the last event, if it did. */
  readonly crash?: string;
}

/** Folds a few events, and keeps a copy of the projection after each, leaving out the first `unseen` as if they came before. */
export function observe(
  start: () => Run,
  projection: Projection,
  events: readonly AcpEvent[],
  unseen = 0,
): Observation {
  const views: JsonObject[][] = [];
  const copy = (items: readonly JsonObject[]): JsonObject[] => items.map((item) => copyOf(projection, item));
  try {
    const run = start();
    for (const event of events.slice(0, unseen)) run.take(event);
    // Until an event names it, there is no session to ask for.
    views.push(projection === "session" && unseen === 0 ? [] : run.look(projection, copy));
    for (const event of events.slice(unseen)) {
      run.take(event);
      views.push(run.look(projection, copy));
    }
    return { views };
  } catch (error) {
    if (error instanceof Crash) return { views, crash: error.message };
    throw error;
  }
}

export function copyOf(projection: Projection, item: JsonObject): JsonObject {
  const { identity, fields } = SHAPES[projection];
  const entries = [...identity, ...fields].map((field) => [field, readField(projection, item, field)]);
  return asSent(Object.fromEntries(entries));
}

function guard<T>(name: string, call: () => T): T {
  try {
    return call();
  } catch (error) {
    // Not `instanceof`, since a test runner may give the reducer another realm's `Error`.
    const cause = isObject(error) && typeof error["message"] === "string" ? error["message"] : quote(error);
    throw new Crash(`${name}() failed: ${cause}`);
  }
}

function synchronous<T>(result: T): T {
  if (!(result instanceof Promise)) return result;
  // Its rejection would otherwise end the process that runs the tests.
  result.catch(() => {});
  throw new TypeError("it returned a promise, and a reducer must be synchronous");
}

function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

function itemsOf(projection: Projection, list: unknown): JsonObject[] {
  if (!isIterable(list)) throw new TypeError(`it returned ${quote(list)} in place of a list`);
  return Array.from(list, (item) => {
    if (!isObject(item)) {
      const hint = isList(item) && projection !== "session" ? ". For a Map, return its values()" : "";
      throw new TypeError(`it gave ${quote(item)} in place of an object${hint}`);
    }
    if (projection === "messages" && typeof item["role"] !== "string") {
      throw new TypeError('a message needs a role, which is "user", "agent" or "thought"');
    }
    return item;
  });
}
