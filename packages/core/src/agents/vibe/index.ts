import { defineExtension, digText } from "../../toolkit.js";

/** Mistral Vibe. */
export const vibe = defineExtension({
  name: "built-in:vibe",
  agent: { names: ["mistral-vibe", "vibe-acp"] },

  words: {
    // The call's own text is only a status line.
    onToolCall: {
      keys: ["tool_name"],
      when: ({ call: { meta } }) =>
        meta?.["tool_name"] === "task" && (meta["task"] ?? meta["response"]) !== undefined,
      handle: ({ call: { id, meta } }, { task }) =>
        task({
          toolCallId: id,
          source: "subagent",
          title: digText(meta, "task"),
          result: digText(meta, "response"),
        }),
    },
  },
});
