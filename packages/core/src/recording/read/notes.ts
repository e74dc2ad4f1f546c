import type { JsonObject } from "../../model/values.js";
import { dig, isList } from "../../model/json.js";
import { typesOf, type Frame } from "./frames.js";
import { wireName } from "./methods.js";

// Some clients log no requests, only notes of what they did: { kind: "prompt", sessionId, content }.

const OUTCOME_SUFFIX = /[_./-]?(?:result|response|error|end|done)$/i;
/** `mode_set` was done, where `set_mode` was only asked for. */
const DONE_SUFFIX = /set$/i;
const CHOICE_KEYS = ["resolvedOptionId", "selectedOptionId", "chosenOptionId"];
const INTERNAL_ERROR = -32603;

/** For each method, the parameters beside the session, if the note has them. */
const PARAMS = new Map<string | undefined, (note: JsonObject) => JsonObject | undefined>([
  ["session/prompt", ({ prompt, content, text }) => promptOf(prompt ?? content ?? text)],
  ["session/cancel", () => ({})],
  ["session/set_mode", ({ modeId }) => (modeId === undefined ? undefined : { modeId })],
  ["session/set_model", ({ modelId }) => (modelId === undefined ? undefined : { modelId })],
  [
    "session/set_config_option",
    ({ configId, value }) => (configId === undefined ? undefined : { configId, value }),
  ],
]);

/** The messages that a note about a session stands for. */
export function framesOfNote(note: JsonObject, sessionId: string | undefined): Frame[] {
  if (sessionId === undefined) return [];
  const readings = typesOf(note).map((kind) => requestFrames(note, kind, sessionId) ?? endFrames(note, kind));
  return readings.find((frames) => frames !== undefined) ?? [];
}

/** The answer that an object notes beside the permission request that it holds. */
export function answerBeside(object: JsonObject, request: Frame | undefined): Frame[] {
  const method = "session/request_permission";
  if (request?.message.method !== method) return [];
  const optionId = CHOICE_KEYS.map((key) => object[key]).find((id) => id === null || typeof id === "string");
  if (optionId === undefined) return [];
  const outcome = optionId === null ? { outcome: "cancelled" } : { outcome: "selected", optionId };
  return [frameOf({ result: { outcome } }, method)];
}

function requestFrames(note: JsonObject, kind: string, sessionId: string): Frame[] | undefined {
  const method = wireName(kind);
  const params = PARAMS.get(method)?.(note);
  if (!params) return undefined;
  const request = frameOf({ method, params: { sessionId, ...params } });
  const { configOptions } = note;
  const result = isList(configOptions) ? { configOptions } : {};
  return DONE_SUFFIX.test(kind) ? [request, frameOf({ result }, method)] : [request];
}

function endFrames({ stopReason, usage, error }: JsonObject, kind: string): Frame[] | undefined {
  const method = "session/prompt";
  if (wireName(kind.replace(OUTCOME_SUFFIX, "")) !== method) return undefined;
  if (error) return [frameOf({ error: errorOf(error) }, method)];
  if (stopReason === undefined) return undefined;
  return [frameOf({ result: usage === undefined ? { stopReason } : { stopReason, usage } }, method)];
}

function promptOf(content: unknown): JsonObject | undefined {
  if (typeof content === "string") return { prompt: [{ type: "text", text: content }] };
  return isList(content) ? { prompt: content } : undefined;
}

function errorOf(error: unknown): JsonObject {
  const [code, message] = [dig(error, "code"), dig(error, "message") ?? error];
  return {
    code: typeof code === "number" ? code : INTERNAL_ERROR,
    message: typeof message === "string" ? message : "The log gives no message.",
  };
}

function frameOf(body: JsonObject, answers?: string): Frame {
  return { message: { jsonrpc: "2.0", ...body }, answers, isBare: true, isNote: true };
}
