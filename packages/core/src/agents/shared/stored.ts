import { getExtension } from "../../entities/public.js";
import type { Extension, GuardedHook } from "../../extensions/define.js";
import type { ResponseEvent } from "../../extensions/events.js";

/** A built-in extension as `getExtension` finds it. The prefix keeps its data apart from that of a user's for the same vendor. */
export function asBuiltIn<Data extends object>(extension: Extension<Data>): Extension<Data> {
  return { ...extension, name: `built-in:${extension.name}` };
}

/** Puts the usage that an extension has collected during a turn into the result that ends it. */
export function addsUsage<Data extends { usage?: unknown }>(
  stored: Extension<Data>,
): GuardedHook<ResponseEvent, Data> {
  return {
    when: ({ method, sessionId }, state) =>
      method === "session/prompt" && getExtension(state, stored, sessionId).usage !== undefined,
    handle({ result }, { draft, respond }) {
      if (result) respond({ usage: draft.usage, ...result });
      delete draft.usage;
    },
  };
}
