import * as z from "zod/mini";
import { quote } from "../model/diagnostics.js";
import type { FormValues, ListedField } from "../model/form.js";
import { isList, isObject } from "../model/json.js";
import type { Maybe } from "../model/values.js";

/** Names some choices in a message. A form may have thousands. */
export function someOf(values: readonly string[]): string {
  return values.slice(0, 10).map(quote).join(", ") + (values.length > 10 ? " and more" : "");
}

function outside(size: number, least: Maybe<number>, most: Maybe<number>, unit = ""): string | undefined {
  if (size < (least ?? size)) return `at least ${least}${unit}`;
  return size > (most ?? size) ? `at most ${most}${unit}` : undefined;
}

function unlike(value: string, format: Maybe<string>): string | undefined {
  if (format === "email" && !z.regexes.unicodeEmail.test(value)) return "an email address";
  if (format === "uri" && !URL.canParse(value)) return "an absolute address";
  if (format === "date" && !z.regexes.date.test(value)) return "a date such as 2030-01-31";
  if (format === "date-time" && !z.regexes.datetime({ offset: true }).test(value))
    return "a time such as 2030-01-31T09:00:00Z";
  return undefined;
}

/** The pattern is the agent's. One that cannot be read, or repeats a group and so could run for ever, is left to it. */
function breaks(value: string, pattern: string): boolean {
  try {
    return !/\)[*+{]/.test(pattern) && !new RegExp(pattern, "u").test(value);
  } catch {
    return false;
  }
}

/** What a field takes, if this is not such a value. */
function wantedBy(field: ListedField, value: unknown): string | undefined {
  const offered = field.choices.map((choice) => choice.value);
  const isOffered = (item: unknown): boolean =>
    typeof item === "string" && (offered.length === 0 || offered.includes(item));
  switch (field.type) {
    case "string":
      if (typeof value !== "string" || !isOffered(value))
        return offered.length > 0 ? `one of ${someOf(offered)}` : "text";
      if (field.pattern && breaks(value, field.pattern)) return `text that matches ${quote(field.pattern)}`;
      return (
        outside(Array.from(value).length, field.minLength, field.maxLength, " characters") ??
        unlike(value, field.format)
      );
    case "number":
    case "integer":
      if (typeof value !== "number" || !Number.isFinite(value)) return "a number";
      if (field.type === "integer" && !Number.isInteger(value)) return "a whole number";
      return outside(value, field.minimum, field.maximum);
    case "boolean":
      return typeof value === "boolean" ? undefined : "true or false";
    case "array":
      // Items of a kind that ACP does not list are for the client and its agent to agree on.
      if (!isList(value) || ((field.items.type ?? "string") === "string" && !value.every(isOffered)))
        return `a list of ${offered.length > 0 ? `some of ${someOf(offered)}` : "texts"}`;
      if (new Set(value).size < value.length) return "each choice once";
      return outside(value.length, field.minItems, field.maxItems, " choices");
    default:
      return undefined;
  }
}

/** Throws a `TypeError`, in words for the user, for values that do not fit the fields. */
export function checkValues(fields: readonly ListedField[], values: FormValues): void {
  if (!isObject(values))
    throw new TypeError(`An answer is an object with a value for each field, but this is ${quote(values)}.`);
  const given = new Map(Object.entries(values).filter(([, value]) => value !== undefined));
  const names = new Set(fields.map(({ name }) => name));
  const stray = [...given.keys()].find((name) => !names.has(name));
  if (stray !== undefined)
    throw new TypeError(`The form has no field ${quote(stray)}. It has ${someOf([...names]) || "none"}.`);
  for (const field of fields) {
    const { name, title, required } = field;
    const label = title === name ? quote(name) : `${quote(title)} (${name})`;
    const value = given.get(name);
    if (value === undefined && required) throw new TypeError(`${label} needs an answer.`);
    const wanted = value === undefined ? undefined : wantedBy(field, value);
    if (wanted !== undefined) throw new TypeError(`${label} takes ${wanted}.`);
  }
}
