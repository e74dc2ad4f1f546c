import { quote } from "../model/diagnostics.js";
import { isDeeperThan, isList, isObject, NONE } from "../model/json.js";
import { conforms, object, type Schema } from "../model/schemas.js";
import type { Rule } from "../model/transitions.js";
import type { JsonObject } from "../model/values.js";
import { initialState } from "../state/state.js";
import type { Edit, MetaEdit } from "./changes.js";
import { isV2, report, Unusable, versionAssumed, type Decoding } from "./decoding.js";

/*
 * The patch table. `Fields.edit` turns one field of one report into an edit:
 *
 *   sent          v1                      v2, v1Nulls: "clear", and kinds whose v1 schema says so
 *   nothing       keeps                   keeps
 *   a value       replaces whole          replaces whole
 *   null          keeps                   clears to the value in reducer/kinds.ts
 *   _meta         patches by key          patches by key; meta: "replace" replaces whole
 *   a wrong type  keeps, and says so      keeps, and says so
 */
const CLEARS = { op: "clear", rule: "null-clears" } as const;
export const KEEPS = { op: "keep", sent: null, rule: "null-keeps" } as const;

/** What `null` does: whatever the version and dialect say, or always the one thing. */
export type Nulls = "by-version" | "clear" | "keep";

export function replaceWith<V>(value: V, rule: Rule = "replace"): Edit<V> {
  return { op: "set", value, rule };
}

export function mapEdit<From, To>(
  edit: Edit<From> | undefined,
  map: (value: From) => To,
): Edit<To> | undefined {
  return edit?.op === "set" ? replaceWith(map(edit.value), edit.rule) : edit;
}

/** Reads the fields of one wire object, each by itself, so that a bad one costs no other. */
export class Fields {
  /**
   * No other instance outlives its event. A full garbage collection that finds none makes V8 forget the
   * class's shape, and discard all the code that it had optimised for it.
   */
  static readonly specimen = new Fields({ ...initialState(), changes: [] }, {}, "");

  readonly decoding: Decoding;
  readonly source: JsonObject;
  /** What to call the object in a diagnostic. */
  readonly label: string;
  private readonly nulls: Nulls;

  constructor(decoding: Decoding, source: JsonObject, label: string, nulls: Nulls = "by-version") {
    this.decoding = decoding;
    this.source = source;
    this.label = label;
    this.nulls = nulls;
  }

  /** A field with patch semantics. */
  edit<V>(name: string, schema: Schema<V>): Edit<V> | undefined {
    const value = this.source[name];
    if (value === undefined) return undefined;
    if (value === null) return this.nullEdit();
    if (this.isTooDeep(value)) return this.refuseDeep(name);
    return conforms(schema, value) ? replaceWith(value) : this.refuse(name, value);
  }

  /** A list with patch semantics. A malformed item is skipped. */
  editList<V>(name: string, item: Schema<V>): Edit<readonly V[]> | undefined {
    const list = this.source[name];
    if (list === undefined) return undefined;
    if (list === null) return this.nullEdit();
    if (this.isTooDeep(list)) return this.refuseDeep(name);
    if (!isList(list)) return this.refuse(name, list);
    if (list.length === 0) return replaceWith(NONE);
    const isValid = (value: unknown): value is V => conforms(item, value);
    if (list.every(isValid)) return replaceWith(list);
    const valid = list.filter(isValid);
    const first = list.findIndex((value) => !isValid(value));
    const skipped = `${list.length - valid.length} of ${list.length} items, the first at index ${first}`;
    report(this.decoding, "invalid-field", `${this.label}.${name} has malformed items. Skipped: ${skipped}.`);
    return replaceWith(valid.length === 0 ? NONE : valid);
  }

  meta(): MetaEdit | undefined {
    const edit = this.edit("_meta", object);
    return edit?.op === "set" && this.decoding.settings.dialect.meta === "patch"
      ? { op: "merge", value: edit.value }
      : edit;
  }

  /** A field for which `null` and nothing mean the same. */
  optional<V>(name: string, schema: Schema<V>): V | undefined {
    return this.source[name] === null ? undefined : valueOf(this.edit(name, schema));
  }

  optionalList<V>(name: string, item: Schema<V>): readonly V[] | undefined {
    return this.source[name] === null ? undefined : valueOf(this.editList(name, item));
  }

  /** A field without which the frame means nothing. */
  required<V>(name: string, schema: Schema<V>): V {
    const value = this.source[name];
    if (conforms(schema, value)) return value;
    const problem = value === undefined ? "missing" : `malformed: it is ${quote(value)}`;
    throw new Unusable(`${this.label} was not applied, because its ${name} is ${problem}.`);
  }

  /** A required field that will be stored, and so is subject to the limit on nesting. */
  payload<V>(name: string, schema: Schema<V>): V | undefined {
    const value = this.required(name, schema);
    if (!this.isTooDeep(value)) return value;
    this.refuseDeep(name);
    return undefined;
  }

  /** The fields of a required object inside this one. */
  nested(name: string): Fields {
    return new Fields(this.decoding, this.required(name, object), `${this.label}.${name}`, this.nulls);
  }

  /** The fields of an object inside this one, which may be absent. */
  within(name: string): Fields | undefined {
    const value = this.source[name];
    if (isObject(value)) return this.nested(name);
    if (value !== undefined && value !== null) this.refuse(name, value);
    return undefined;
  }

  withNulls(nulls: Nulls): Fields {
    return new Fields(this.decoding, this.source, this.label, nulls);
  }

  private nullEdit(): Edit<never> {
    if (this.nulls !== "by-version") return this.nulls === "clear" ? CLEARS : KEEPS;
    const { decoding } = this;
    if (isV2(decoding) || decoding.settings.dialect.v1Nulls === "clear") return CLEARS;
    if (decoding.wire.version === null)
      report(decoding, "version-assumed", versionAssumed("a null kept its field"), "");
    return KEEPS;
  }

  private isTooDeep(value: unknown): boolean {
    return isDeeperThan(value, this.decoding.settings.limits.depth);
  }

  private refuseDeep(name: string): Edit<never> {
    const { depth } = this.decoding.settings.limits;
    const message = `${this.label}.${name} was ignored, because it nests deeper than limits.depth (${depth}).`;
    report(this.decoding, "limit-exceeded", message);
    return { op: "keep", sent: null, rule: "limit-exceeded" };
  }

  private refuse(name: string, sent: unknown): Edit<never> {
    const message = `${this.label}.${name} was ignored, because ${quote(sent)} is not what ACP's schema allows there.`;
    report(this.decoding, "invalid-field", message);
    return { op: "keep", sent: this.isTooDeep(sent) ? null : sent, rule: "invalid-ignored" };
  }
}

export function valueOf<V>(edit: Edit<V> | undefined): V | undefined {
  return edit?.op === "set" ? edit.value : undefined;
}
