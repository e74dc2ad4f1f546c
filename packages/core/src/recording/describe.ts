import { kindOf, KINDS, kindsIn } from "../entities/kinds.js";
import {
  initialState,
  listTasks,
  type AcpState,
  type EntityRef,
  type EntityType,
  type Options,
} from "../index.js";
import { all, countOf } from "../state/lists.js";
import { resolveOptions } from "../state/settings.js";
import { copyState, dataOf } from "../state/state.js";

/** What the fold's own definition says of one type of entity. */
export interface EntityDescription {
  readonly type: EntityType;
  /** Its name in a sentence, such as "tool call". */
  readonly label: string;
  /** `wire` is a field's name in a report, or `null` if the fold derives it. An extension's data lists none. */
  readonly fields: readonly { readonly name: string; readonly wire: string | null }[];
}

/** Every type of entity, for a tool that shows them all. */
export function listEntityTypes(): EntityType[] {
  return KINDS.map(({ type }) => type);
}

/** An entity's name and fields, so that a tool needs no list of its own. */
export function describeEntity(type: EntityType): EntityDescription {
  const { label = type, fields, subject } = kindOf(type);
  const described = Object.entries(fields).map(([name, { wire = null }]) => ({ name, wire }));
  return { type, label, fields: subject ? [] : described };
}

/** One list of entities. Its length is known at once, and its entities are read only when they are asked for. */
export interface Collection {
  readonly type: EntityType;
  /** Its name in a snapshot, such as "toolCalls". */
  readonly name: string;
  readonly length: number;
  slice(from: number, to: number): EntityRef[];
}

/** Every list that a session holds, or with `null` the connection, for a tool that walks a whole state. */
export function listCollections(state: AcpState, sessionId: string | null): Collection[] {
  const holder = sessionId === null ? state : dataOf(state, sessionId);
  const kinds =
    sessionId === null ? kindsIn("connection", "either") : kindsIn("history", "session", "either");
  const collections = kinds.map((kind): Collection => ({
    type: kind.type,
    name: kind.list,
    length: countOf(holder, kind),
    slice: (from, to) =>
      all(holder, kind)
        .slice(from, to)
        .map((entity, index) => ({
          entity: kind.type,
          sessionId: kind.sessionOf?.(entity) ?? sessionId,
          key: kind.keyOf(entity, from + index),
        })),
  }));
  return sessionId === null ? [...collections, tasksOf(state)] : collections;
}

function tasksOf(state: AcpState): Collection {
  const tasks = listTasks(state);
  const slice = (from: number, to: number): EntityRef[] =>
    tasks.slice(from, to).map(({ id, sessionId }) => ({ entity: "task", sessionId, key: id }));
  return { type: "task", name: "tasks", length: tasks.length, slice };
}

/** The options with which `initialState` gives a state that folds as this one does. */
export function optionsOf(state: AcpState): Options {
  const { agents, ...settings } = state.settings;
  const lacking = initialState().settings.agents.filter((name) => !agents.includes(name));
  const without = [...settings.without, ...lacking];
  return { ...settings, without, protocolVersion: state.connection.protocolVersion ?? undefined };
}

/** The same state, which folds what comes next in another dialect. It gives a comparison its two starts. */
export function withDialect(state: AcpState, dialect: Options["dialect"]): AcpState {
  return copyState({
    ...state,
    settings: { ...state.settings, dialect: resolveOptions({ dialect }).dialect },
  });
}
