import { isEqual } from "../model/json.js";
import type { Rule } from "../model/transitions.js";
import type { JsonObject } from "../model/values.js";
import type { Edit, MetaEdit, Patch } from "../protocol/changes.js";
import { initialState } from "../state/state.js";
import type { Kind } from "./kinds.js";
import { begin, recordCreate, type Transaction, type Writable } from "./transaction.js";

type Field<E> = Extract<keyof E, string>;

/** Makes every change to every entity, and records each transition as it makes it. */
export class Editor<E extends object> {
  /** Keeps the class's shape alive, as `Fields.specimen` does. */
  static readonly specimen = new Editor(begin(initialState()), { type: "turn", blank: {} }, null, "", {});

  /** The entity as edited so far. It is the original until something really changes. */
  value: Writable<E>;
  /** The entity before any edit. */
  readonly original: E;
  private readonly tx: Transaction;
  private readonly kind: Kind<E>;
  private readonly sessionId: string | null;
  private readonly key: string;

  constructor(tx: Transaction, kind: Kind<E>, sessionId: string | null, key: string, entity: E) {
    this.value = entity;
    this.original = entity;
    this.tx = tx;
    this.kind = kind;
    this.sessionId = sessionId;
    this.key = key;
  }

  /** Starts a new entity from its kind's blank and the fields that identify it. */
  static create<E extends object>(
    tx: Transaction,
    kind: Kind<E>,
    sessionId: string | null,
    key: string,
    identity: Partial<E>,
    rule: Rule = "first-seen",
  ): Editor<E> {
    const entity = Object.assign(copy(kind, kind.blank), identity);
    recordCreate(tx, kind.type, sessionId, key, entity, rule);
    return new Editor(tx, kind, sessionId, key, entity);
  }

  patch(fields: Patch<E>): this {
    for (const field in fields) {
      const edit = fields[field];
      if (edit !== undefined) this.edit(field, edit);
    }
    return this;
  }

  edit<F extends Field<E>>(field: F, edit: Edit<E[F]>): this {
    if (edit.op === "keep") return this.keep(field, edit.sent, edit.rule);
    return this.set(field, edit.op === "set" ? edit.value : this.kind.blank[field], edit.rule, edit.op);
  }

  set<F extends Field<E>>(field: F, after: E[F], rule: Rule, op: "set" | "clear" = "set"): this {
    const before = this.read(field);
    if (isEqual(before, after)) return this;
    this.write(field, after);
    const { tx, sessionId, key } = this;
    tx.transitions?.push({
      seq: tx.seq,
      sessionId,
      entity: this.kind.type,
      key,
      field,
      op,
      rule,
      before,
      after,
    });
    return this;
  }

  /** Records that `sent` arrived and was not applied. */
  keep(field: Field<E>, sent: unknown, rule: Rule): this {
    const { tx, sessionId, key } = this;
    if (tx.transitions === null) return this;
    const before = this.read(field);
    const entity = this.kind.type;
    tx.transitions.push({
      seq: tx.seq,
      sessionId,
      entity,
      key,
      field,
      op: "keep",
      rule,
      before,
      after: before,
      sent,
    });
    return this;
  }

  append<F extends Field<E>>(
    field: F,
    grown: E[F],
    added: string | readonly unknown[],
    rule: Rule = "chunk-appends",
  ): this {
    this.write(field, grown);
    const { tx, sessionId, key } = this;
    tx.transitions?.push({
      seq: tx.seq,
      sessionId,
      entity: this.kind.type,
      key,
      field,
      op: "append",
      rule,
      added,
    });
    return this;
  }

  private read<F extends Field<E>>(field: F): E[F] {
    const { paged } = this.kind;
    return (paged?.field === field ? paged.show(copy(this.kind, this.value)) : this.value)[field];
  }

  private write<F extends Field<E>>(field: F, value: E[F]): void {
    if (this.value === this.original) this.value = copy(this.kind, this.original);
    this.value[field] = value;
  }
}

function copy<E>(kind: Kind<E>, entity: E): E {
  return kind.copy ? kind.copy(entity) : { ...entity };
}

/** The edit of `meta` that a report's `_meta` comes to. */
export function metaPatch(
  meta: JsonObject | null,
  edit: MetaEdit | undefined,
): { meta?: Edit<JsonObject | null> } {
  if (edit?.op !== "merge") return edit ? { meta: edit } : {};
  // Spreading defines keys and does not assign them, so `__proto__` stays a key like any other.
  const merged: Record<string, unknown> = { ...meta, ...edit.value };
  for (const key in edit.value) if (edit.value[key] === null) delete merged[key];
  return { meta: { op: "set", value: merged, rule: "meta-patch" } };
}
