import type { JsonObject } from "../../index.js";
import { dig, isList, isObject } from "../../model/json.js";
import { fromBase64 } from "./copy.js";

/** A piece of a text that arrives over several events. It stands at `holder[key]`. */
export interface Chunk {
  /** Equal for the chunks of one text. */
  readonly stream: string;
  readonly holder: JsonObject;
  readonly key: string;
  /** Decoded, if it is base64. */
  readonly text: string;
  readonly isBase64: boolean;
}

const ID_KEYS = ["messageId", "toolCallId", "terminalId", "compactionId", "tool_index"];
export const META_KEYS = ["terminal_output", "terminal_output_delta"];
const UNNAMED_KINDS = ["user_message_chunk", "agent_message_chunk", "agent_thought_chunk"];
const ROW_KINDS = new Set<unknown>(["tool_call", "plan"]);

export function framesOf(message: unknown): JsonObject[] {
  return (isList(message) ? message : [message]).filter(isObject);
}

function streamName(...parts: unknown[]): string {
  return parts.filter((part) => typeof part === "string" || typeof part === "number").join("\n");
}

export function chunksOf(message: unknown): Chunk[] {
  if (isObject(message) && message.type === "terminal.output" && typeof message.output === "string") {
    const stream = streamName(message.sessionId, message.type, message.terminalId);
    return [{ stream, holder: message, key: "output", text: message.output, isBase64: false }];
  }
  const chunks: Chunk[] = [];
  for (const { method, params } of framesOf(message)) {
    const update = dig(params, "update") ?? params;
    if (!isObject(update)) continue;
    const add = (name: readonly unknown[], holder: unknown, key: string, isBase64 = false): void => {
      if (!isObject(holder) || typeof holder[key] !== "string") return;
      const text = isBase64 ? fromBase64(holder[key]) : holder[key];
      const stream = streamName(dig(params, "sessionId"), ...name);
      if (text !== undefined) chunks.push({ stream, holder, key, text, isBase64 });
    };
    const kind = update.sessionUpdate ?? method;
    if (typeof kind === "string" && kind.endsWith("_chunk")) {
      const name = [kind, ...ID_KEYS.map((key) => update[key])];
      add(name, dig(update, "content", "content") ?? update.content, "text");
      add(name, update, "data", true);
      add(name, update, "arguments_delta");
    }
    for (const key of META_KEYS) {
      const output = dig(update, "_meta", key);
      if (output) add([key, dig(output, "terminal_id") ?? update.toolCallId], output, "data");
    }
  }
  return chunks;
}

/** A message without an id ends at the next prompt, call or plan, so later chunks do not continue its text. */
export function streamsEndedBy(message: unknown): string[] {
  return framesOf(message)
    .filter(
      ({ method, params }) =>
        method === "session/prompt" || ROW_KINDS.has(dig(params, "update", "sessionUpdate")),
    )
    .flatMap(({ params }) => UNNAMED_KINDS.map((kind) => streamName(dig(params, "sessionId"), kind)));
}
