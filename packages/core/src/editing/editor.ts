import { isEqual } from "../model/json.js";
import type { Rule } from "../model/rules.js";
import type { FieldName } from "../model/shape.js";
import type { Kind } from "../state/kind.js";
import { drop, find, put, show, type Holder, type OpenHolder } from "../state/lists.js";
import { valueAfter, type Edit, type Patch } from "./edits.js";
import type { Transaction, Writable } from "./transaction.js";

/** Makes every change to every entity, and records each transition as it makes it. */
export class Editor<E extends object> {
  /** The entity as edited so far. It is the original until something really changes. */
  value: Writable<E>;
  /** The entity before any edit. */
  readonly original: E;
  private readonly tx: Transaction;
  private readonly holder: OpenHolder;
  private readonly kind: Kind<E>;
  private readonly key: string;

  constructor(tx: Transaction, holder: OpenHolder, kind: Kind<E>, key: string, entity: E) {
    this.value = entity;
    this.original = entity;
    this.tx = tx;
    this.holder = holder;
    this.kind = kind;
    this.key = key;
  }

  patch(fields: Patch<E>): this {
    for (const field in fields) {
      const change = fields[field];
      if (change !== undefined) this.edit(field, change);
    }
    return this;
  }

  edit<F extends FieldName<E>>(field: F, change: Edit<E[F]>): this {
    if (change.op === "keep") return this.keep(field, change.sent, change.rule);
    const after = valueAfter(this.kind.fields[field], this.value[field], change);
    return this.set(field, after, change.rule, change.op === "clear" ? "clear" : "set");
  }

  set<F extends FieldName<E>>(field: F, after: E[F], rule: Rule, op: "set" | "clear" = "set"): this {
    const before = this.read(field);
    if (isEqual(before, after)) return this;
    this.write(field, after);
    const { tx, key, kind } = this;
    tx.transitions?.push({
      seq: tx.seq,
      sessionId: this.sessionId(),
      entity: kind.type,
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
  keep(field: FieldName<E>, sent: unknown, rule: Rule): this {
    const { tx, key, kind } = this;
    if (tx.transitions === null) return this;
    const before = this.read(field);
    const ref = { seq: tx.seq, sessionId: this.sessionId(), entity: kind.type, key };
    tx.transitions.push({ ...ref, field, op: "keep", rule, before, after: before, sent });
    return this;
  }

  append<F extends FieldName<E>>(
    field: F,
    grown: E[F],
    added: string | readonly unknown[],
    rule: Rule = "chunk-appends",
  ): this {
    this.write(field, grown);
    const { tx, key, kind } = this;
    tx.transitions?.push({
      seq: tx.seq,
      sessionId: this.sessionId(),
      entity: kind.type,
      key,
      field,
      op: "append",
      rule,
      added,
    });
    return this;
  }

  /** Stores the entity in its holder. Edit it no further. */
  save(): E {
    put(this.holder, this.kind, this.key, this.value);
    return this.value;
  }

  private sessionId(): string | null {
    return sessionOf(this.holder, this.kind, this.value);
  }

  private read(field: FieldName<E>): unknown {
    const { kind, value } = this;
    return field === kind.growing ? show(kind, copy(kind, value))[field] : value[field];
  }

  private write<F extends FieldName<E>>(field: F, value: E[F]): void {
    if (this.value === this.original) this.value = copy(this.kind, this.original);
    this.value[field] = value;
  }
}

/** Starts a new entity from its kind's blank and the fields that it is born with. It is stored by `save`. */
export function create<E extends object>(
  tx: Transaction,
  holder: OpenHolder,
  kind: Kind<E>,
  key: string,
  born: Partial<NoInfer<E>>,
  rule: Rule = "first-seen",
): Editor<E> {
  const entity = Object.assign(copy(kind, kind.blank), born);
  record(tx, "create", holder, kind, key, entity, rule);
  return new Editor<E>(tx, holder, kind, key, entity);
}

/** Stores a new entity that is complete from the start. */
export function add<E extends object>(
  tx: Transaction,
  holder: OpenHolder,
  kind: Kind<E>,
  key: string,
  entity: NoInfer<E>,
  rule: Rule = "first-seen",
): void {
  record(tx, "create", holder, kind, key, entity, rule);
  put(holder, kind, key, entity);
}

export function edit<E extends object>(
  tx: Transaction,
  holder: OpenHolder,
  kind: Kind<E>,
  key: string,
): Editor<E> | undefined {
  const entity = find(holder, kind, key);
  return entity && new Editor(tx, holder, kind, key, entity);
}

export function remove<E extends object>(
  tx: Transaction,
  holder: OpenHolder,
  kind: Kind<E>,
  key: string,
  rule: Rule,
): void {
  const entity = find(holder, kind, key);
  if (!entity) return;
  record(tx, "remove", holder, kind, key, entity, rule);
  drop(holder, kind, key);
}

/** Records that a whole entity has come or gone. */
export function record<E extends object>(
  tx: Transaction,
  op: "create" | "remove",
  holder: Holder,
  kind: Kind<E>,
  key: string,
  entity: E,
  rule: Rule,
): void {
  if (tx.transitions === null) return;
  const subject = kind.subject?.(entity) ?? show(kind, entity);
  const [before, after] = op === "create" ? [null, subject] : [subject, null];
  const sessionId = sessionOf(holder, kind, entity);
  tx.transitions.push({ seq: tx.seq, sessionId, entity: kind.type, key, op, rule, before, after });
}

function sessionOf<E>(holder: Holder, kind: Kind<E>, entity: E): string | null {
  return kind.sessionOf ? kind.sessionOf(entity) : (holder.id ?? null);
}

function copy<E>(kind: Kind<E>, entity: E): E {
  return kind.copy ? kind.copy(entity) : { ...entity };
}
