import type { AnyKind, EntityOf, Scope } from "../state/kind.js";
import * as kinds from "./index.js";

type Defined = (typeof kinds)[keyof typeof kinds];

/** What a transition is about. A `row` is a place in a timeline, and a `prompt` a pending prompt. */
export type EntityType = Defined["type"];

/** Each type of entity, as `getEntity` gives it. */
export type Entities = { [K in Defined as K["type"]]: K["type"] extends "extension" ? object : EntityOf<K> };

/** The lists of some scopes, under their names in a snapshot. */
export type ListsIn<S extends Scope> = {
  readonly [K in Defined as K["scope"] extends S ? K["list"] : never]: readonly EntityOf<K>[];
};

export const KINDS: readonly AnyKind[] = Object.values(kinds);

const BY_TYPE = new Map(KINDS.map((kind) => [kind.type, kind]));

export function kindOf(type: EntityType): AnyKind {
  const kind = BY_TYPE.get(type);
  if (!kind)
    throw new TypeError(
      `There is no type of entity "${type}". There are: ${[...BY_TYPE.keys()].join(", ")}.`,
    );
  return kind;
}

export function kindsIn(...scopes: Scope[]): AnyKind[] {
  return KINDS.filter(({ scope }) => scopes.includes(scope));
}
