import { listFields, type Elicitation, type FormValues, type ListedField } from "@acp-fold/core";
import { choose, questionOf, type User } from "./user.js";

const YES_OR_NO = [
  { name: "Yes", value: true },
  { name: "No", value: false },
];

async function askField(ask: User["ask"], label: string, field: ListedField): Promise<FormValues[string]> {
  const { type, choices } = field;
  if (type === "boolean") return (await choose(ask, label, YES_OR_NO))?.value;
  if (type === "string" && choices.length > 0) return (await choose(ask, label, choices))?.value;
  const names = choices.map(({ name }) => name);
  const line = await ask(questionOf(type === "array" ? `${label} (numbers, with spaces)` : label, names));
  if (!line) return undefined;
  if (type === "array")
    return line.split(/\s+/).map((number) => choices[Number(number) - 1]?.value ?? number);
  return type === "number" || type === "integer" ? Number(line) : line;
}

/** Asks for a form's fields one by one. Leaving a required one empty declines the whole, and gives `undefined`. */
export async function fillIn(ask: User["ask"], request: Elicitation): Promise<FormValues | undefined> {
  const { message, url } = request;
  const fields = listFields(request);
  if (fields.length === 0) {
    // The address is shown, and it is for the user to open it.
    const text = `${message ?? ""}${url === null ? "" : ` Will you open ${url} ?`}`;
    return (await choose(ask, text, YES_OR_NO))?.value ? {} : undefined;
  }
  const entries = new Map<string, FormValues[string]>();
  for (const field of fields) {
    const value = await askField(ask, `${message ?? ""} ${field.title}:`, field);
    if (value === undefined && field.required) return undefined;
    entries.set(field.name, value);
  }
  return Object.fromEntries(entries);
}
