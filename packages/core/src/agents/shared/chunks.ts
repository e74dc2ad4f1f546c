import { isObject, type ExtensionContext, type JsonObject } from "../../toolkit.js";

/** The text of a chunk that has neither an id nor `_meta`, and otherwise `""`. */
export function plainTextOf({ content, messageId, _meta: meta }: JsonObject): string {
  const text = !messageId && !meta && isObject(content) ? content["text"] : undefined;
  return typeof text === "string" ? text : "";
}

/** Folds a user chunk as what it is: text that the agent gave the model, which is not shown. */
export function forModelAlone(chunk: JsonObject, { preventDefault, update }: ExtensionContext<object>): void {
  preventDefault();
  const content = { type: "text", text: plainTextOf(chunk), annotations: { audience: ["assistant"] } };
  update({ sessionUpdate: "user_message_chunk", content });
}
