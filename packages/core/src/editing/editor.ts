import { isEqual } from "../model/json.js";
import type { Rule } from "../model/rules.js";
import type { FieldName } from "../model/shape.js";
import { forget } from "../state/facts.js";
import type { Kind } from "../state/kind.js";
import { drop, find, put, putNew, show, type Holder, type OpenHolder } from "../state/lists.js";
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
  private readonly isNew: boolean;

  constructor(tx: Transaction, holder: OpenHolder, kind: Kind<E>, key: string, entity: E, isNew = false) {
    this.value = entity;
    this.original = entity;
    this.tx = tx;
    this.holder = holder;
    this.kind = kind;
    this.key = key;
    this.isNew = isNew;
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
    if (change.op === "set") return this.set(field, change.value, change.rule);
    const before = this.value[field];
    const after = valueAfter(this.kind.fields[field], before, change);
    if (change.op === "clear") return this.set(field, after, change.rule, "clear");
    return after === before ? this : this.replace(field, before, after, change.rule, "set");
  }

  set<F extends FieldName<E>>(field: F, after: E[F], rule: Rule, op: "set" | "clear" = "set"): this {
    const before = this.value[field];
    if (before === after) return this;
    if (typeof before === "object" && before !== null && after !== null) {
      const { paging } = this.kind.fields[field];
      if (!paging?.isPaged(after) && isEqual(this.shown(field, before), after)) return this;
    }
    return this.replace(field, before, after, rule, op);
  }

  /** Records that `sent` arrived and was not applied. */
  keep(field: FieldName<E>, sent: unknown, rule: Rule): this {
    const { tx, key, kind } = this;
    if (tx.transitions === null) return this;
    const before = this.shown(field, this.value[field]);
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
    if (this.isNew) putNew(this.holder, this.kind, this.key, this.value);
    else if (this.value !== this.original) put(this.holder, this.kind, this.key, this.value);
    return this.value;
  }

  private sessionId(): string | null {
    return sessionOf(this.holder, this.kind, this.value);
  }

  private shown<F extends FieldName<E>>(field: F, stored: E[F]): unknown {
    return this.kind.fields[field].paging?.show(stored) ?? stored;
  }

  private replace<F extends FieldName<E>>(
    field: F,
    before: E[F],
    after: E[F],
    rule: Rule,
    op: "set" | "clear",
  ): this {
    this.write(field, after);
    const { tx, key, kind } = this;
    if (tx.transitions === null) return this;
    const sessionId = this.sessionId();
    const transition = { seq: tx.seq, sessionId, entity: kind.type, key, field, op, rule, before, after };
    const { paging } = kind.fields[field];
    const isLarge = paging && (paging.isPaged(before) || paging.isPaged(after));
    tx.transitions.push(isLarge ? shownLazily(transition, paging.show) : transition);
    return this;
  }

  private write<F extends FieldName<E>>(field: F, value: E[F]): void {
    if (this.value === this.original) this.value = copy(this.kind, this.original);
    this.value[field] = value;
  }
}

/** Starts an entity under a free key, from its kind's blank and the fields that it is born with. `save` stores it. */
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
  return new Editor<E>(tx, holder, kind, key, entity, true);
}

/** Stores a new entity that is complete from the start. Its key must be free. */
export function add<E extends object>(
  tx: Transaction,
  holder: OpenHolder,
  kind: Kind<E>,
  key: string,
  entity: NoInfer<E>,
  rule: Rule = "first-seen",
): void {
  record(tx, "create", holder, kind, key, entity, rule);
  putNew(holder, kind, key, entity);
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
  forget(holder, kind, key);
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

/** A large value's every change would otherwise cost its size, in time and in any history. */
function shownLazily<V, T extends { readonly before: V; readonly after: V }>(
  transition: T,
  read: (stored: V) => unknown,
): Omit<T, "before" | "after"> & { readonly before: unknown; readonly after: unknown } {
  return {
    ...transition,
    get before() {
      return read(transition.before);
    },
    get after() {
      return read(transition.after);
    },
  };
}

function sessionOf<E>(holder: Holder, kind: Kind<E>, entity: E): string | null {
  return kind.sessionOf ? kind.sessionOf(entity) : (holder.id ?? null);
}

function copy<E>(kind: Kind<E>, entity: E): E {
  return kind.copy ? kind.copy(entity) : { ...entity };
}
