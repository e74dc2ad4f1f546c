import { getExtension, type Extension, type GuardedHook, type ResponseEvent } from "../../toolkit.js";

/** Puts the usage that an extension has collected during a turn into the result that ends it. */
export function addsUsage<Data extends { usage?: unknown }>(
  extension: () => Extension<Data>,
): GuardedHook<ResponseEvent, Data> {
  return {
    when: ({ method, sessionId }, state) =>
      method === "session/prompt" && getExtension(state, extension(), sessionId).usage !== undefined,
    handle({ result }, { draft, respond }) {
      if (result) respond({ usage: draft.usage, ...result });
      delete draft.usage;
    },
  };
}
