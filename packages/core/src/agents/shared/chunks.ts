import {
  getItem,
  isObject,
  listTimeline,
  type ChunkEvent,
  type ExtensionContext,
  type JsonObject,
  type Message,
} from "../../toolkit.js";

/** The text of a chunk that has neither an id nor `_meta`, and otherwise `""`. */
export function plainTextOf({ content, messageId, _meta: meta }: JsonObject): string {
  const text = !messageId && !meta && isObject(content) ? content["text"] : undefined;
  return typeof text === "string" ? text : "";
}

/** Folds a chunk as what it is: text that the agent gave the model, which is not shown. */
export function forModelAlone(chunk: JsonObject, { preventDefault, update }: ExtensionContext<object>): void {
  preventDefault();
  const content = { type: "text", text: plainTextOf(chunk), annotations: { audience: ["assistant"] } };
  update({ sessionUpdate: String(chunk["sessionUpdate"]), content });
}

/** The messages among the last few rows before a chunk, newest first. */
export function messagesBefore(
  { state, sessionId }: Pick<ChunkEvent, "state" | "sessionId">,
  rows: number,
): Message[] {
  return listTimeline(state, sessionId, { last: rows })
    .flatMap(({ type, key }) => (type === "message" && getItem(state, sessionId, { type, key })) || [])
    .reverse();
}
