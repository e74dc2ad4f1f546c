import { problemAt, quote } from "../model/diagnostics.js";
import { isList, isObject } from "../model/json.js";
import { anyList, conforms, count, mend, object, type Schema } from "../model/schemas.js";
import { fits, type Shape } from "../model/shape.js";
import { FORMAT } from "./format.js";
import { MIGRATIONS } from "./migrate.js";

/** Why `restore` refused a snapshot. */
export class SnapshotError extends Error {
  override readonly name = "SnapshotError";
  readonly code: "unknown-format" | "damaged";

  constructor(code: SnapshotError["code"], message: string) {
    super(message);
    this.code = code;
  }
}

export function damaged(cause: string): SnapshotError {
  return new SnapshotError("damaged", `The snapshot is damaged: ${cause}. Fold its events again instead.`);
}

/** Formats 1 and 2 checked fewer of a value's keys, so it is mended as a report's is. To lose an item is damage. */
function mendWhole(schema: Schema<unknown>, stored: unknown): unknown {
  const mended = mend(schema, stored);
  return mended === undefined || (isList(mended) && isList(stored) && mended.length < stored.length)
    ? stored
    : mended;
}

/** A place in a snapshot. Reading one that is not as it should be throws an error that names it. */
export class Stored {
  readonly value: unknown;
  readonly path: string;
  /** The format that it was written in. */
  readonly format: number;

  constructor(value: unknown, path: string, format: number) {
    this.value = value;
    this.path = path;
    this.format = format;
  }

  at(key: string): Stored {
    return this.child(this.as(object)[key], key);
  }

  items(): Stored[] {
    return this.as(anyList).map((item, index) => this.child(item, index));
  }

  as<T>(schema: Schema<T>): T {
    const { value } = this;
    if (value !== undefined && conforms(schema, value)) return value;
    const inner = schema.safeParse(value).error?.issues[0]?.path ?? [];
    throw damaged(`${[this.path, ...inner].join(".")} ${problemAt(value, inner)}`);
  }

  /** A record with just its shape's fields. One that its format did not have yet gets its blank. */
  record<E>(shape: Shape<E>): Readonly<E> {
    const source = this.as(object);
    const record: E = { ...shape.blank };
    for (const name of shape.names) {
      const field = shape.fields[name];
      const value = this.format < 3 ? mendWhole(field.schema, source[name]) : source[name];
      if (fits(field, value)) record[name] = value;
      else if (!this.predates(field)) this.child(value, name).as(field.schema);
    }
    return record;
  }

  /** The same for a private record, which need have only the fields that are not blank. */
  sparse<E>(shape: Shape<E>): Readonly<E> {
    return new Stored({ ...shape.blank, ...this.as(object) }, this.path, FORMAT).record(shape);
  }

  records<E>(shape: Shape<E>): Readonly<E>[] {
    return this.items().map((item) => item.record(shape));
  }

  predates({ since = 1 }: { readonly since?: number }): boolean {
    return this.format < since;
  }

  private child(value: unknown, key: string | number): Stored {
    return new Stored(value, this.path === "" ? String(key) : `${this.path}.${key}`, this.format);
  }
}

/** A snapshot of any known format, in the layout of the newest. */
export function openSnapshot(value: unknown): Stored {
  if (!isObject(value)) {
    const hint = typeof value === "string" ? " Parse the JSON text first." : "";
    throw new SnapshotError(
      "damaged",
      `A snapshot is an object, but restore was given ${quote(value)}.${hint}`,
    );
  }
  const { format } = value;
  if (!conforms(count, format) || format < 1 || format > FORMAT) {
    const message = `The snapshot's format is ${quote(format)}, and this acp-fold reads formats 1 to ${FORMAT}.`;
    throw new SnapshotError("unknown-format", `${message} If a newer release wrote it, upgrade.`);
  }
  const stored = new Stored(value, "", format);
  return MIGRATIONS.slice(format - 1).reduce(
    (older, migrate) => new Stored(migrate(older), "", format),
    stored,
  );
}
