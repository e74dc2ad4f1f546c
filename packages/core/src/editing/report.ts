import { quote } from "../model/diagnostics.js";
import { copyWithin, isDeeperThan, isList, isObject, NONE, orNone, TOO_DEEP } from "../model/json.js";
import { anyList, conforms, mend, object, testOf, type Schema } from "../model/schemas.js";
import { fits, type Field, type FieldName, type Nulls, type Shape } from "../model/shape.js";
import type { JsonObject } from "../model/values.js";
import { replaceWith, valueOf, type Edit, type Patch } from "./edits.js";
import { assumeV1, diagnose, isV2, type Transaction } from "./transaction.js";

/*
 * The patch table. `Report.edit` turns one field of one report into an edit:
 *
 *   sent          v1                      v2, v1Nulls: "clear", and kinds whose v1 schema says so
 *   nothing       keeps                   keeps
 *   a value       replaces whole          replaces whole
 *   null          keeps                   clears to the field's blank
 *   _meta         patches by key          patches by key; meta: "replace" replaces whole
 *   a wrong type  keeps, and says so      keeps, and says so
 */
const CLEARS = { op: "clear", rule: "null-clears" } as const;
const KEEPS = { op: "keep", sent: null, rule: "null-keeps" } as const;

type Reportable<E> = Shape<E> & { readonly nulls?: Nulls };

/** Ends the reading of a frame that cannot be used at all. It becomes an `invalid-event`. */
export class Unusable extends Error {}

/** One wire object. Each of its fields is read by itself, so that a bad one costs no other. */
export class Report {
  readonly tx: Transaction;
  readonly source: JsonObject;
  /** What to call the object in a diagnostic. */
  readonly label: string;
  /** Outranks what the fields themselves say. */
  private readonly nulls: Nulls | undefined;
  /** Its source is the state's own, so nothing in it need be copied. */
  readonly isOwn: boolean;

  constructor(tx: Transaction, source: JsonObject, label: string, nulls?: Nulls, isOwn = false) {
    this.tx = tx;
    this.source = source;
    this.label = label;
    this.nulls = nulls;
    this.isOwn = isOwn;
  }

  /** The same report on a copy, for one that is stored both whole and by field. One that nests too deep stays. */
  copied(): Report {
    const copy = this.own(this.source);
    return copy === TOO_DEEP ? this : new Report(this.tx, copy, this.label, this.nulls, true);
  }

  /** The edits for an entity's fields that have a name on the wire, or for some of them. */
  patch<E>(shape: Reportable<E>, only?: readonly FieldName<E>[]): Patch<E>;
  patch(shape: Reportable<JsonObject>, only?: readonly string[]): Patch<JsonObject> {
    // A report has few of the fields, and looking for one that is absent costs more than listing those it has.
    const { source } = this;
    const { bits, reported } = shape;
    let sent = 0;
    for (const key in source) sent |= bits.get(key) ?? 0;
    const patch: Patch<JsonObject> = {};
    // Lowest bit first, so the edits are in the order of the fields, whatever that of the keys.
    for (; sent !== 0; sent &= sent - 1) {
      const found = reported[31 - Math.clz32(sent & -sent)];
      if (found && (!only || only.includes(found.name)))
        patch[found.name] = this.editField(found.wire, found.field, shape);
    }
    return patch;
  }

  /** A value with patch semantics that is not stored as it is sent. */
  edit<V>(name: string, schema: Schema<V>, nulls?: Nulls): Edit<V> | undefined {
    const value = this.own(this.source[name]);
    if (value === undefined) return undefined;
    if (value === null) return this.nullEdit(nulls);
    if (value === TOO_DEEP) return this.refuseDeep(name);
    if (conforms(schema, value)) return replaceWith(value);
    const mended = this.mended(name, schema, value);
    return mended === undefined ? this.refuse(name, value) : replaceWith(mended);
  }

  /** A field for which `null` and nothing mean the same. */
  optional<V>(name: string, schema: Schema<V>): V | undefined {
    const sent = this.source[name];
    if (sent === undefined || sent === null) return undefined;
    return typeof sent !== "object" && conforms(schema, sent) ? sent : valueOf(this.edit(name, schema));
  }

  /** The same for a list. A malformed item is skipped. */
  optionalList<V>(name: string, item: Schema<V>): readonly V[] | undefined {
    const sent = this.optional(name, anyList);
    return sent && this.wellFormed(name, sent, item);
  }

  /** A field without which the frame means nothing. */
  required<V>(name: string, schema: Schema<V>): V {
    const value = this.source[name];
    if (conforms(schema, value)) return value;
    const mended = this.mended(name, schema, value);
    if (mended !== undefined) return mended;
    const problem = value === undefined ? "missing" : `malformed: it is ${quote(value)}`;
    throw new Unusable(`${this.label} was not applied, because its ${name} is ${problem}.`);
  }

  /** A required field that will be stored, and so is subject to the limit on nesting. */
  payload<V>(name: string, schema: Schema<V>): V | undefined {
    const value = this.own(this.required(name, schema));
    if (value !== TOO_DEEP) return value;
    this.refuseDeep(name);
    return undefined;
  }

  /** A required object inside this one. */
  nested(name: string): Report {
    return new Report(this.tx, this.required(name, object), `${this.label}.${name}`, this.nulls);
  }

  /** An object inside this one, which may be absent. */
  within(name: string): Report | undefined {
    const value = this.source[name];
    if (isObject(value)) return this.nested(name);
    if (value !== undefined && value !== null) this.refuse(name, value);
    return undefined;
  }

  private editField<V>(name: string, field: Field<V>, shape: Reportable<JsonObject>): Edit<V> | undefined {
    const given = this.source[name];
    // Most fields are texts or numbers, which need no copy.
    if (typeof given !== "object" && fits(field, given)) return replaceWith(given);
    const merges = field.merge && this.tx.state.settings.dialect.meta === "patch";
    const sent = merges ? this.borrow(given) : this.own(given);
    if (sent === undefined) return undefined;
    if (sent === null) return this.nullEdit(field.nulls ?? shape.nulls);
    if (sent === TOO_DEEP) return this.refuseDeep(name);
    const listed = field.item && isList(sent) ? this.wellFormed(name, sent, field.item) : sent;
    const value = isWhole(field, listed) ? listed : this.mended(name, field.schema, sent);
    if (value === undefined) return this.refuse(name, sent);
    if (merges) return { op: "merge", value, rule: "meta-patch" };
    return replaceWith(field.tidy ? field.tidy(value) : value);
  }

  private wellFormed<V>(name: string, list: readonly unknown[], item: Schema<V>): readonly V[] {
    if (list.length === 0) return NONE;
    return list.every(testOf(item)) ? list : this.mendItems(name, list, item);
  }

  private mendItems<V>(name: string, list: readonly unknown[], item: Schema<V>): readonly V[] {
    const lost: string[] = [];
    const items = list.map((sent) => {
      const own: string[] = [];
      const mended = mend(item, sent, own);
      if (mended !== undefined && lost.length === 0) lost.push(...own.slice(0, 1));
      return mended;
    });
    const valid = items.filter((mended) => mended !== undefined);
    this.noteLoss(name, lost);
    if (valid.length === list.length) return valid;
    const skipped = `${list.length - valid.length} of ${list.length} items, the first at index ${items.indexOf(undefined)}`;
    diagnose(this.tx, "invalid-field", `${this.label}.${name} has malformed items. Skipped: ${skipped}.`);
    return orNone(valid);
  }

  private mended<V>(name: string, schema: Schema<V>, sent: unknown): V | undefined {
    const lost: string[] = [];
    const mended = mend(schema, sent, lost);
    if (mended !== undefined) this.noteLoss(name, lost);
    return mended;
  }

  private noteLoss(name: string, [key]: readonly string[]): void {
    if (key === undefined) return;
    const message = `${this.label}.${name} was applied without its ${quote(key)}, which is not what ACP's schema allows there.`;
    diagnose(this.tx, "invalid-field", message);
  }

  private nullEdit(own: Nulls = "by-version"): Edit<never> {
    const { tx, nulls = own } = this;
    if (nulls === "clear" || nulls === "keep") return nulls === "clear" ? CLEARS : KEEPS;
    const { nullsOf = isV2(tx) ? 2 : 1, v1Nulls } = tx.state.settings.dialect;
    if (nullsOf === 2) return CLEARS;
    if (v1Nulls === "clear") return nulls === "by-version" ? CLEARS : KEEPS;
    assumeV1(tx, "a null kept its field");
    return KEEPS;
  }

  /** What the state stores is its own, since the caller may change or reuse an event. */
  private own<V>(value: V): V | typeof TOO_DEEP {
    if (typeof value !== "object" || this.isOwn) return value;
    return copyWithin(value, this.tx.state.settings.limits.depth);
  }

  /** Most merges change nothing, so one makes its own copy when it does. */
  private borrow(value: unknown): unknown {
    return isDeeperThan(value, this.tx.state.settings.limits.depth) ? TOO_DEEP : value;
  }

  private refuseDeep(name: string): Edit<never> {
    const { depth } = this.tx.state.settings.limits;
    const message = `${this.label}.${name} was ignored, because it nests deeper than limits.depth (${depth}).`;
    diagnose(this.tx, "limit-exceeded", message);
    return { op: "keep", sent: null, rule: "limit-exceeded" };
  }

  private refuse(name: string, sent: unknown): Edit<never> {
    const message = `${this.label}.${name} was ignored, because ${quote(sent)} is not what ACP's schema allows there.`;
    diagnose(this.tx, "invalid-field", message);
    const own = this.own(sent);
    return { op: "keep", sent: own === TOO_DEEP ? null : own, rule: "invalid-ignored" };
  }
}

/** A list's items have been checked one by one, and are not checked again. */
function isWhole<V>(field: Field<V>, value: unknown): value is V {
  return field.item ? isList(value) : field.test(value);
}
