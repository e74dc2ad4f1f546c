import * as z from "zod/mini";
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

export const anything = z.unknown();
export const text = z.string();
export const flag = z.boolean();
export const number = z.number();
export const count = z.int().check(z.gte(0));
export const maybeText = z.nullish(text);
export const object: Schema<JsonObject> = z.custom<JsonObject>(isObject);
export const anyList: Schema<readonly unknown[]> = z.custom<readonly unknown[]>(isList);
export const requestId = z.union([text, number, z.null()]);
export const protocolVersion = z.literal([1, 2]);

/** Most fields are plain strings, for which zod's bookkeeping would cost far more than its check. */
export function conforms<T>(schema: Schema<T>, value: unknown): value is T {
  return Object.is(schema, text) ? typeof value === "string" : z.validate(schema, value);
}

export function list<T>(item: Schema<T>): Schema<readonly T[]> {
  return z.custom<readonly T[]>((value) => isList(value) && value.every((one) => conforms(item, one)));
}

type Check = (value: JsonObject) => boolean;

/** Like `z.object`, without the copy that it makes of every streamed chunk. */
function having(shape: Record<string, Schema<unknown>>): Check {
  const fields = Object.entries(shape);
  return (value) => fields.every(([name, schema]) => conforms(schema, value[name]));
}

/** An open union: a known `type` must pass its check, and any other is kept as sent. */
function variants<T extends { readonly type: string }>(known: Record<string, Check>): Schema<T> {
  const checks = new Map(Object.entries(known));
  return z.custom<T>((value) => {
    if (!isObject(value) || typeof value["type"] !== "string") return false;
    return checks.get(value["type"])?.(value) ?? true;
  });
}

const media = having({ data: text, mimeType: text });

export const contentBlock = variants<ContentBlock>({
  text: having({ text }),
  image: media,
  audio: media,
  resource_link: having({ uri: text }),
  resource: having({ resource: object }),
});

export const v1Diff = z.object({ path: text, oldText: maybeText, newText: z.nullable(text) });
export const v2Diff = z.object({ changes: z.array(anything) });

export const toolCallContent = variants<ToolCallContent>({
  content: having({ content: contentBlock }),
  diff: (item) => conforms(v1Diff, item) || conforms(v2Diff, item),
  terminal: having({ terminalId: text }),
  session: having({ sessionId: text }),
});

export const backgroundWork = variants<BackgroundWork>({
  terminal: having({ terminalId: text }),
  tool_call: having({ toolCallId: text }),
  subagent: having({ sessionId: text }),
});

export const location: Schema<ToolCallLocation> = z.object({ path: text, line: z.nullish(number) });
export const permissionOption: Schema<PermissionOption> = z.object({
  optionId: text,
  name: text,
  kind: text,
});
export const planEntry: Schema<PlanEntry> = z.object({
  content: text,
  priority: z.optional(text),
  status: text,
});
export const named: Schema<Named> = z.object({ name: text });
