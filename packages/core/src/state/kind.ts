import type { EntityType } from "../entities/kinds.js";
import {
  defineShape,
  type AnyFields,
  type FieldName,
  type Nulls,
  type Shape,
  type ValuesOf,
} from "../model/shape.js";
import type { EntityRef } from "../model/transitions.js";
import type { JsonObject } from "../model/values.js";
import type { Vector } from "./collections/vector.js";
import { defineAliases, defineFacts, type Aliases, type Facts, type PrivateList } from "./facts.js";
import type { PagedMeta } from "./growing-fields.js";
import type { AcpState } from "./state.js";

/** One of the keyed lists that a session or the state holds. */
export interface List<T> {
  readonly type: string;
  keyOf(this: void, item: T, index: number): string;
  /** The groups that `membersOf` finds it in, so that nothing need scan the list. */
  groupsOf?(this: void, item: T): readonly string[];
}

/**
 * Who holds the entities of a kind: a session's `history`, which a replay rebuilds; the `session` apart from
 * that; the `connection`; `either` of those two; or a place of their `own`.
 */
export type Scope = "history" | "session" | "connection" | "either" | "own";

interface Traits<E, Type, Name, S> extends List<E> {
  /** Its name in a transition. */
  readonly type: Type & string;
  /** Its list's name in a snapshot. */
  readonly list: Name;
  readonly scope: S;
  /** Its name in a sentence, where that is not its type. */
  readonly label?: string;
  /** What `null` does to the fields that do not say. The default is `by-version`. */
  readonly nulls?: Nulls;
  /** The snapshot format that first had the list. */
  readonly since?: number;
  /** For one that its session does not hold. */
  sessionOf?(this: void, entity: E): string | null;
  /** For one that is not found by its key in its holder. */
  find?(this: void, state: AcpState, ref: EntityRef): object | undefined;
  /** What its transitions are about, where that is a part of it. */
  subject?(this: void, entity: E): object;
  /** For a kind that streams: V8 copies by a literal ten times as fast as by any generic means. */
  copy?(this: void, entity: E): E;
}

/** All that there is to know about one kind of entity. */
export interface Kind<E, Type = EntityType, Name = string, S = Scope>
  extends Shape<E>, Traits<E, Type, Name, S> {
  /** The fields that may be stored in another form than users see. */
  readonly growing: readonly FieldName<E>[];
  /** The lists of its facts and its aliases. */
  readonly privates: readonly PrivateList[];
}

export type AnyKind = Kind<JsonObject>;

/** An entity as users see it: what has grown into pages is plain again. */
export type Shown<E> = { readonly [Name in keyof E]: Exclude<E[Name], Vector<unknown> | PagedMeta> };

export type EntityOf<K extends { readonly blank: unknown }> = Shown<K["blank"]>;

/** A kind that is typed by its fields as written, as `ShapeOf` is. */
export interface KindOf<
  F extends AnyFields,
  Type,
  Name,
  S,
  P extends AnyFields,
  A extends string,
> extends Kind<ValuesOf<F>, Type, Name, S> {
  readonly facts: Facts<P>;
  readonly aliases: Readonly<Record<A, Aliases>>;
}

interface Parts<F, P, A> {
  readonly fields: F;
  /** What the fold knows of one beyond its public fields. */
  readonly facts?: P;
  /** The sorts of names, beside its key, that one can be found by. */
  readonly aliases?: readonly A[];
}

export function defineEntity<
  F extends AnyFields,
  Type extends string,
  Name extends string,
  S extends Scope,
  P extends AnyFields = {},
  A extends string = never,
>(definition: Parts<F, P, A> & Traits<ValuesOf<NoInfer<F>>, Type, Name, S>): KindOf<F, Type, Name, S, P, A>;
export function defineEntity(
  definition: Parts<AnyFields, AnyFields, string> & Traits<JsonObject, string, string, Scope>,
): Kind<JsonObject, string> & { facts: PrivateList; aliases: Record<string, Aliases> } {
  // Every kind has every key, so that the code which reads them sees one shape of object.
  const { type, list, scope, label, nulls, since, keyOf, groupsOf, sessionOf, find, subject, copy } =
    definition;
  const { blank, fields, names, reported, bits, schema } = defineShape<AnyFields>(definition.fields);
  const growing = names.filter((name) => fields[name]?.paging);
  const facts = defineFacts(`${type}Facts`, definition.facts ?? {});
  const aliases = (definition.aliases ?? []).map((name) => [name, defineAliases(`${type}.${name}`)] as const);
  return {
    type,
    list,
    scope,
    label,
    nulls,
    since,
    keyOf,
    groupsOf,
    sessionOf,
    find,
    subject,
    copy,
    blank,
    fields,
    names,
    reported,
    bits,
    schema,
    growing,
    facts,
    aliases: Object.fromEntries(aliases),
    privates: [...(definition.facts ? [facts] : []), ...aliases.map(([, named]) => named)],
  };
}
