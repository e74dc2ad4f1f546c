import { defineExtension, dig, digText, type ToolCall } from "../../toolkit.js";
import { isMcpCall } from "./calls.js";

/** An MCP call that cannot be told as one has `server_tool` as its title, and seldom a `prompt` too. */
export function launchesSubagent(call: ToolCall): boolean {
  const { rawInput, title } = call;
  if (digText(rawInput, "subagent_type") === undefined || isMcpCall(call)) return false;
  return digText(rawInput, "prompt") !== undefined || !/^[\w-]+_[\w-]+$/.test(title ?? "");
}

/**
 * A subagent without a session of its own, in the form that many agents have taken from Claude: a call whose
 * input has a `subagent_type`. It comes last, after the vendors that know more of such a call.
 */
export const subagentCalls = defineExtension({
  name: "built-in:subagent-calls",

  words: {
    onToolCall: {
      keys: ["subagent_type"],
      when: ({ call, before }) => call.rawInput !== before.rawInput && launchesSubagent(call),
      handle({ call: { id, rawInput } }, { task }) {
        const detached = dig(rawInput, "run_in_background") === true || dig(rawInput, "background") === true;
        task({ toolCallId: id, source: "subagent", detached });
      },
    },
  },
});
