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

const tests = new WeakMap<object, (value: unknown) => boolean>();

/** For the schemas that every event meets, zod's bookkeeping would cost far more than their checks. */
function quick<T extends object>(schema: T, test: (value: unknown) => boolean): T {
  tests.set(schema, test);
  return schema;
}

/** The schema of what passes a test. */
export function passing<T>(test: (value: unknown) => boolean): Schema<T> {
  return quick(z.custom<T>(test), test);
}

export const anything = quick(z.unknown(), () => true);
export const text = z.string();
export const flag = z.boolean();
export const number = quick(z.number(), Number.isFinite);
export const count = z.int().check(z.gte(0));
export const maybeText = z.nullish(text);
export const object = passing<JsonObject>(isObject);
export const anyList = passing<readonly unknown[]>(isList);
export const requestId = passing<RequestId>(
  (value) => value === null || typeof value === "string" || Number.isFinite(value),
);
export const protocolVersion = z.literal([1, 2]);

export function conforms<T>(schema: Schema<T>, value: unknown): value is T {
  if (Object.is(schema, text)) return typeof value === "string";
  return tests.get(schema)?.(value) ?? z.validate(schema, value);
}

export function list<T>(item: Schema<T>): Schema<readonly T[]> {
  return passing((value) => isList(value) && value.every((one) => conforms(item, one)));
}

type Check = (value: JsonObject) => boolean;

/** Like `z.object`, without the copy that it makes of every value. */
function record<T>(check: Check): Schema<T> {
  return passing((value) => isObject(value) && check(value));
}

const isText = (value: unknown): boolean => typeof value === "string";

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

export const v1Diff = z.object({ path: text, oldText: maybeText, newText: z.nullable(text) });
export const v2Diff = z.object({ changes: z.array(anything) });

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
