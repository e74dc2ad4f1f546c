import type { Elicitation } from "@acp-fold/core";
import * as z from "zod";
import type { FieldValue, Reply } from "../client/elicitations.js";
import { choose, questionOf, type User } from "./user.js";

const titled = z.array(z.object({ const: z.string(), title: z.string() })).nullish();
const choices = z.object({ enum: z.array(z.string()).nullish(), oneOf: titled, anyOf: titled });
const field = choices.extend({ type: z.string(), title: z.string().nullish(), items: choices.nullish() });
const form = z.object({
  properties: z.record(z.string(), field).default({}),
  required: z.array(z.string()).nullish(),
});

const YES_OR_NO = [
  { name: "Yes", value: true },
  { name: "No", value: false },
];

function choicesOf(schema: z.output<typeof choices>): { name: string; value: string }[] | undefined {
  const named = (schema.oneOf ?? schema.anyOf)?.map((option) => ({
    name: option.title,
    value: option.const,
  }));
  return named ?? schema.enum?.map((value) => ({ name: value, value }));
}

async function askField(
  ask: User["ask"],
  label: string,
  schema: z.output<typeof field>,
): Promise<FieldValue | undefined> {
  const single = schema.type === "boolean" ? YES_OR_NO : choicesOf(schema);
  if (single) return (await choose<{ name: string; value: FieldValue }>(ask, label, single))?.value;
  const several = schema.items ? choicesOf(schema.items) : undefined;
  const line = await ask(
    questionOf(
      several ? `${label} (numbers, with spaces)` : label,
      several?.map(({ name }) => name),
    ),
  );
  if (!line) return undefined;
  if (several) return line.split(/\s+/).flatMap((number) => several[Number(number) - 1]?.value ?? []);
  if (schema.type !== "number" && schema.type !== "integer") return line;
  const isNumber = schema.type === "integer" ? Number.isInteger : Number.isFinite;
  return isNumber(Number(line)) ? Number(line) : askField(ask, label, schema);
}

/** Asks for a form's fields one by one. Leaving a required one empty declines the whole. */
export async function fillIn(
  ask: User["ask"],
  { message, url, requestedSchema }: Elicitation,
): Promise<Reply> {
  const { data } = form.safeParse(requestedSchema ?? {});
  if (!data) return { action: "decline" };
  const fields = Object.entries(data.properties);
  if (fields.length === 0) {
    // The address is shown, and it is for the user to open it.
    const answer = await choose(
      ask,
      `${message ?? ""}${url === null ? "" : ` Will you open ${url} ?`}`,
      YES_OR_NO,
    );
    return { action: answer?.value ? "accept" : "decline" };
  }
  const entries: [string, FieldValue][] = [];
  for (const [name, schema] of fields) {
    const value = await askField(ask, `${message ?? ""} ${schema.title ?? name}:`, schema);
    if (value !== undefined) entries.push([name, value]);
    else if (data.required?.includes(name)) return { action: "decline" };
  }
  return { action: "accept", content: Object.fromEntries(entries) };
}
