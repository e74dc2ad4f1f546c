import * as z from "zod/mini";
import { isObject } from "./json.js";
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
export const requestId = z.union([text, number, z.null()]);
export const protocolVersion = z.literal([1, 2]);

/** An open union: a known `type` must fit its schema, and any other is kept as sent. */
function variants<T extends { readonly type: string }>(known: Record<string, z.ZodMiniType>): Schema<T> {
  const schemas = new Map(Object.entries(known));
  return z.custom<T>((value) => {
    if (!isObject(value) || typeof value["type"] !== "string") return false;
    const schema = schemas.get(value["type"]);
    return schema === undefined || z.validate(schema, value);
  });
}

const media = z.object({ data: text, mimeType: text });

export const contentBlock = variants<ContentBlock>({
  text: z.object({ text }),
  image: media,
  audio: media,
  resource_link: z.object({ uri: text }),
  resource: z.object({ resource: object }),
});

export const v1Diff = z.object({ path: text, oldText: maybeText, newText: z.nullable(text) });
export const v2Diff = z.object({ changes: z.array(anything) });

export const toolCallContent = variants<ToolCallContent>({
  content: z.object({ content: contentBlock }),
  diff: z.union([v1Diff, v2Diff]),
  terminal: z.object({ terminalId: text }),
  session: z.object({ sessionId: text }),
});

export const backgroundWork = variants<BackgroundWork>({
  terminal: z.object({ terminalId: text }),
  tool_call: z.object({ toolCallId: text }),
  subagent: z.object({ sessionId: text }),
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
export const cost = z.object({ amount: number, currency: text });
export const terminalSize = z.object({ cols: number, rows: number });
