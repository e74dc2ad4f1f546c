import * as z from "zod/mini";
import type { RequestId } from "./events.js";
import { isList, isObject } from "./json.js";
import type {
  BackgroundWork,
  ContentBlock,
  JsonObject,
  Named,
  PermissionOption,
  PlanEntry,
  ToolCallContent,
  ToolCallLocation,
} from "./values.js";

/** Schemas only check. The state holds the original values, with the keys that a schema does not list. */
export type Schema<T> = z.ZodMiniType<T, T>;

type Test = (value: unknown) => boolean;

const tests = new WeakMap<object, Test>();

/** For the schemas that every event meets, zod's bookkeeping would cost far more than their checks. */
function quick<T extends object>(schema: T, test: Test): T {
  tests.set(schema, test);
  return schema;
}

/** A schema as a function, for code that checks many values with it. */
export function testOf<T>(schema: Schema<T>): (value: unknown) => value is T;
export function testOf(schema: Schema<unknown>): Test {
  return tests.get(schema) ?? ((value) => z.validate(schema, value));
}

/** The schema of what passes a test. */
export function passing<T>(test: Test): Schema<T> {
  return quick(z.custom<T>(test), test);
}

const isText = (value: unknown): boolean => typeof value === "string";

export const anything = quick(z.unknown(), () => true);
export const text = quick(z.string(), isText);
export const flag = quick(z.boolean(), (value) => typeof value === "boolean");
export const number = quick(z.number(), Number.isFinite);
export const count = z.int().check(z.gte(0));
export const maybeText = maybe(text);
export const object = passing<JsonObject>(isObject);
export const anyList = passing<readonly unknown[]>(isList);
export const requestId = passing<RequestId>(
  (value) => value === null || typeof value === "string" || Number.isFinite(value),
);
export const protocolVersion = z.literal([1, 2]);

export function conforms<T>(schema: Schema<T>, value: unknown): value is T {
  const checked: object = schema;
  if (checked === text) return typeof value === "string";
  return testOf(schema)(value);
}

export function list<T>(item: Schema<T>): Schema<readonly T[]> {
  const test = testOf(item);
  return passing((value) => isList(value) && value.every(test));
}

export function nullable<T>(schema: Schema<T>): Schema<T | null> {
  const test = testOf(schema);
  return quick(z.nullable(schema), (value) => value === null || test(value));
}

export function optional<T>(schema: Schema<T>): z.ZodMiniOptional<Schema<T>> {
  const test = testOf(schema);
  return quick(z.optional(schema), (value) => value === undefined || test(value));
}

export function maybe<T>(schema: Schema<T>): z.ZodMiniOptional<z.ZodMiniNullable<Schema<T>>> {
  const test = testOf(schema);
  return quick(z.nullish(schema), (value) => value === undefined || value === null || test(value));
}

/** A `z.object` that `conforms` checks without the copy that zod makes of every value. */
export function struct<Fields extends Record<string, Schema<unknown>>>(
  fields: Fields,
): ReturnType<typeof z.object<Fields>> {
  const checks = Object.entries(fields).map(([name, schema]) => ({ name, test: testOf(schema) }));
  return quick(
    z.object(fields),
    (value) => isObject(value) && checks.every(({ name, test }) => test(value[name])),
  );
}

type Check = (value: JsonObject) => boolean;

function record<T>(check: Check): Schema<T> {
  return passing((value) => isObject(value) && check(value));
}

/** An open union: a known `type` must pass its check, and any other is kept as sent. */
function variants<T extends { readonly type: string }>(known: Record<string, Check>): Schema<T> {
  const checks = new Map(Object.entries(known));
  return passing((value) => {
    if (!isObject(value) || typeof value["type"] !== "string") return false;
    return checks.get(value["type"])?.(value) ?? true;
  });
}

const media: Check = ({ data, mimeType }) => isText(data) && isText(mimeType);

export const contentBlock = variants<ContentBlock>({
  text: (block) => isText(block["text"]),
  image: media,
  audio: media,
  resource_link: ({ uri }) => isText(uri),
  resource: ({ resource }) => isObject(resource),
});

export const v1Diff = struct({ path: text, oldText: maybeText, newText: nullable(text) });
export const v2Diff = struct({ changes: anyList });

export const toolCallContent = variants<ToolCallContent>({
  content: ({ content }) => conforms(contentBlock, content),
  diff: (item) => conforms(v1Diff, item) || conforms(v2Diff, item),
  terminal: ({ terminalId }) => isText(terminalId),
  session: ({ sessionId }) => isText(sessionId),
});

export const backgroundWork = variants<BackgroundWork>({
  terminal: ({ terminalId }) => isText(terminalId),
  tool_call: ({ toolCallId }) => isText(toolCallId),
  subagent: ({ sessionId }) => isText(sessionId),
});

export const location = record<ToolCallLocation>(
  ({ path, line }) => isText(path) && Number.isFinite(line ?? 0),
);
export const permissionOption = record<PermissionOption>(
  ({ optionId, name, kind }) => isText(optionId) && isText(name) && isText(kind),
);
export const planEntry = record<PlanEntry>(
  ({ content, priority = "", status }) => isText(content) && isText(priority) && isText(status),
);
export const named = record<Named>(({ name }) => isText(name));
