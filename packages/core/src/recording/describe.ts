import { kindOf, KINDS } from "../entities/kinds.js";
import type { EntityType } from "../model/transitions.js";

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
