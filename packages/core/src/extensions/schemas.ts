import * as z from "zod/mini";
import { exitStatus } from "../entities/terminal.js";
import { problemAt, quote } from "../model/diagnostics.js";
import { flag, list, maybeText, object, optional, struct, text, type Schema } from "../model/schemas.js";
import { RUN_STATUSES } from "../model/status.js";
import type { ExtensionDefinition, ParamsSchema } from "./define.js";
import type { CallFacts, ChunkFacts, DelegatedTaskReport, TaskReport } from "./events.js";

// An extension may be plain JavaScript, and what it says must not damage a state.

const optionalText = optional(text);
const status = z.literal(RUN_STATUSES);

export const callFacts: Schema<CallFacts> = struct({
  mcp: optional(struct({ server: text, tool: text, sources: optional(list(text)) })),
  parentId: optionalText,
  workId: optional(z.union([text, list(text)])),
  insideWork: optionalText,
  encloses: optional(z.literal(["text", "all"])),
  name: optionalText,
  status: optional(z.literal(["completed", "failed", "cancelled"])),
  terminals: optional(
    list(struct({ id: text, cwd: optionalText, output: optionalText, exitStatus: optional(exitStatus) })),
  ),
});

export const chunkFacts: Schema<ChunkFacts> = struct({
  parentId: optionalText,
  insideWork: optionalText,
  messageId: optionalText,
  ignoresId: optional(flag),
  starts: optional(flag),
  ends: optional(flag),
  hidden: optional(flag),
});

export const taskReport: Schema<TaskReport> = z.object({
  id: optionalText,
  toolCallId: maybeText,
  source: z.optional(z.literal(["subagent", "background"])),
  childId: optionalText,
  title: maybeText,
  status: z.optional(status),
  result: maybeText,
  adopts: z.optional(flag),
  detached: z.optional(flag),
  resumes: z.optional(flag),
});

export const delegatedTaskReport: Schema<DelegatedTaskReport> = z.object({
  source: z.literal("delegated"),
  id: text,
  childId: optionalText,
  follows: optionalText,
  toolCallId: maybeText,
  title: maybeText,
  runs: z.optional(z.array(z.object({ status, result: maybeText, started: z.optional(flag) }))),
  waitsForChildren: z.optional(flag),
  requiresAction: z.optional(flag),
  status: z.optional(status),
  result: maybeText,
  delivery: z.optional(z.literal(["delivered", "acknowledged", "disposed"])),
  messageKey: maybeText,
});

/** What a schema makes of a value. It throws an error that names the first place which does not fit. */
export function parse<T>(schema: ParamsSchema<T>, value: unknown, name: string): T {
  const parsed = schema["~standard"].validate(value);
  if (parsed instanceof Promise) throw new Error(`the schema of ${name} is asynchronous`);
  if (parsed.issues === undefined) return parsed.value;
  const path = (parsed.issues[0]?.path ?? []).map((step) =>
    String(typeof step === "object" ? step.key : step),
  );
  throw new Error(`${[name, ...path].join(".")} ${problemAt(value, path)}`);
}

const callback = z.custom((value) => typeof value === "function");
const optionalCallback = z.optional(callback);
const schema = z.custom((value) => typeof Object(value)["~standard"]?.validate === "function");

const keys = z.optional(list(text));

function hook(options: Record<string, z.ZodMiniType>): z.ZodMiniType {
  return z.optional(z.union([callback, z.strictObject({ ...options, handle: callback })]));
}

const hooks = {
  on: z.optional(
    z.record(
      text,
      z.union([
        callback,
        z.strictObject({
          keys,
          when: optionalCallback,
          params: z.optional(schema),
          handle: optionalCallback,
          response: optionalCallback,
          answer: optionalCallback,
        }),
      ]),
    ),
  ),
  describeToolCall: hook({ keys }),
  describeChunk: hook({ keys }),
  describeOutput: optionalCallback,
  defaultOptions: keys,
  onToolCall: hook({ keys, when: optionalCallback }),
  onResponse: hook({ keys, when: optionalCallback }),
  onUserMessage: hook({ when: optionalCallback }),
};

const word = z.string().check(z.minLength(1));
const words = z.optional(z.array(word));

const definition = z.strictObject({
  ...hooks,
  name: word,
  initial: z.optional(object),
  agent: z.optional(z.strictObject({ names: words, marks: words })),
  words: z.optional(z.strictObject(hooks)),
  includes: z.optional(z.array(z.object({ name: word, initial: object }))),
});

function isDefinition(value: unknown): value is ExtensionDefinition {
  return z.validate(definition, value);
}

/** A wrong definition is the program's mistake and not the stream's, so it throws. */
export function checkDefinition(value: unknown): ExtensionDefinition {
  if (isDefinition(value)) return value;
  const issue = definition.safeParse(value).error?.issues[0];
  const path = issue?.path ?? [];
  const problem =
    issue && "keys" in issue ? `has the unknown key ${quote(issue.keys[0])}` : problemAt(value, path);
  throw new TypeError(`This is no extension: ${path.join(".") || "it"} ${problem}. See defineExtension.`);
}
