import { defineExtension, dig, isObject } from "../../toolkit.js";

/**
 * A subagent without a session of its own, in the form that many agents have taken from Claude: a call whose
 * input has a `subagent_type`. It comes last, after the vendors that know more of such a call.
 */
export const subagentCalls = defineExtension({
  name: "built-in:subagent-calls",

  words: {
    onToolCall: {
      keys: ["subagent_type"],
      when: ({ call: { rawInput }, before }) =>
        rawInput !== before.rawInput && isObject(rawInput) && typeof rawInput["subagent_type"] === "string",
      handle({ call: { id, rawInput } }, { task }) {
        const detached = dig(rawInput, "run_in_background") === true || dig(rawInput, "background") === true;
        task({ toolCallId: id, source: "subagent", detached });
      },
    },
  },
});
