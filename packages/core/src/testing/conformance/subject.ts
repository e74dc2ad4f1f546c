import { quote } from "../../model/diagnostics.js";
import type { AcpEvent } from "../../model/events.js";
import { isList, isObject } from "../../model/json.js";
import type { Options } from "../../model/options.js";
import type { JsonObject } from "../../model/values.js";
import { asSent } from "../builders/wire.js";

/** Somebody's reducer, and how to read its state. Only the fields that it projects are judged. */
export interface ReducerUnderTest<State> {
  /** A fresh state for each case. It may throw for a `protocolVersion` that the reducer does not speak. */
  initial(options: Options): State;
  /** The next state, or nothing if it changed `state` in place. */
  reduce(state: State, event: AcpEvent): State | void;
  /** The calls, with any of `ToolCall`'s fields. The wire's `toolCallId` and `_meta` will do too. */
  toolCalls(state: State): Iterable<object>;
  /** The tasks, with any of `Task`'s fields. Without it, no task case is run. */
  tasks?(state: State): Iterable<object>;
}

export type List = "toolCalls" | "tasks";

/** What a reducer showed: `views[n]` is its list after `n` events. */
export interface Observation {
  readonly views: readonly (readonly JsonObject[])[];
  /** Why it stopped before the last event, if it did. */
  readonly crash?: string;
}

export type Observe = (list: List, options: Options, events: readonly AcpEvent[]) => Observation;

/** Only these are read, since the rest of somebody's object may be anything, or refer to itself. */
const JUDGED = {
  toolCalls: [
    "id",
    "name",
    "title",
    "kind",
    "status",
    "reportedStatus",
    "content",
    "locations",
    "rawInput",
    "rawOutput",
    "meta",
    "mcp",
  ],
  tasks: ["id", "status", "workState", "result", "hasPendingRuns", "follows", "delivery"],
};
const WIRE_NAMES = {
  toolCalls: new Map([
    ["id", "toolCallId"],
    ["meta", "_meta"],
  ]),
  tasks: new Map([["id", "taskId"]]),
};

export function observer<State>(reducer: ReducerUnderTest<State>): Observe {
  for (const name of ["initial", "reduce", "toolCalls"] as const) {
    if (typeof reducer[name] !== "function") {
      throw new TypeError(`checkReducer needs the function ${name}, but got ${quote(reducer[name])}.`);
    }
  }
  return (list, options, events) => {
    const views: JsonObject[][] = [];
    let running = "initial()";
    try {
      let state = synchronous(reducer.initial(asSent(options)));
      const look = (): void => {
        running = `${list}()`;
        views.push(project(list, reducer[list]?.(state)));
      };
      look();
      for (const event of events) {
        running = "reduce()";
        // A copy, so that a reducer that changes its event cannot change the report.
        state = synchronous(reducer.reduce(state, asSent(event))) ?? state;
        look();
      }
      return { views };
    } catch (error) {
      return { views, crash: `${running} failed: ${messageOf(error)}` };
    }
  };
}

function synchronous<T>(result: T): T {
  if (!(result instanceof Promise)) return result;
  // Its rejection would otherwise end the process that runs the tests.
  result.catch(() => {});
  throw new TypeError("it returned a promise, and a reducer must be synchronous");
}

/** Copies the values at once, because a reducer that mutates would change them later. */
function project(list: List, items: Iterable<unknown> | undefined): JsonObject[] {
  if (typeof items !== "object" || items === null || !(Symbol.iterator in items)) {
    throw new TypeError(`it returned ${quote(items)} in place of a list`);
  }
  return Array.from(items, (item) => {
    if (!isObject(item)) {
      const hint = isList(item) ? ". For a Map, return its values()" : "";
      throw new TypeError(`its list holds ${quote(item)} in place of an object${hint}`);
    }
    const read = (field: string): unknown => {
      const onWire = item[WIRE_NAMES[list].get(field) ?? field];
      return onWire === undefined ? item[field] : onWire;
    };
    return asSent(Object.fromEntries(JUDGED[list].map((field) => [field, read(field)])));
  });
}

/** Not `instanceof`, since a test runner may give the reducer another realm's `Error`. */
function messageOf(error: unknown): string {
  return isObject(error) && typeof error["message"] === "string" ? error["message"] : quote(error);
}
