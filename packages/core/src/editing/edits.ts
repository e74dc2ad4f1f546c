import type { Rule } from "../model/rules.js";
import type { Field, Shape } from "../model/shape.js";

/** What one report does to one field. A field that it leaves out has no edit. */
export type Edit<V> =
  | { readonly op: "set" | "merge"; readonly value: V; readonly rule: Rule }
  | { readonly op: "clear"; readonly rule: Rule }
  | { readonly op: "keep"; readonly sent: unknown; readonly rule: Rule };

export type Patch<E> = { -readonly [Name in keyof E]?: Edit<E[Name]> | undefined };

export function replaceWith<V>(value: V, rule: Rule = "replace"): Edit<V> {
  return { op: "set", value, rule };
}

export function mapEdit<From, To>(
  edit: Edit<From> | undefined,
  map: (value: From) => To,
): Edit<To> | undefined {
  return edit && "value" in edit ? { op: edit.op, value: map(edit.value), rule: edit.rule } : edit;
}

/** The value that was sent, if it is to be applied. */
export function valueOf<V>(edit: Edit<V> | undefined): V | undefined {
  return edit?.op === "set" || edit?.op === "merge" ? edit.value : undefined;
}

export function valueAfter<V>(field: Field<V>, before: V, edit: Edit<V> | undefined): V {
  if (edit === undefined || edit.op === "keep") return before;
  if (edit.op === "clear") return field.blank;
  return edit.op === "merge" && field.merge ? field.merge(before, edit.value) : edit.value;
}

/** Patches a record that is no entity, and so has no transitions of its own. */
export function patched<E extends object>({ fields }: Shape<E>, before: E, patch: Patch<E>): E {
  const after = { ...before };
  for (const name in patch) after[name] = valueAfter(fields[name], before[name], patch[name]);
  return after;
}
