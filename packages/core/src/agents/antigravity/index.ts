import { defineExtension, dig, digList, digText } from "../../toolkit.js";
import { choiceAsPermission } from "../shared/choices.js";

const LAUNCH = /^Run(?:ning)? (?:invoke|start)_subagent\??$/;

/** Google's Antigravity. */
export const antigravity = defineExtension({
  name: "built-in:antigravity",
  agent: { names: ["antigravity", "agy"] },

  describeToolCall: {
    keys: ["is_mcp_tool_call"],
    handle({ call: { meta } }) {
      const [server, tool] = [digText(meta, "mcp", "server"), digText(meta, "mcp", "tool")];
      return server && tool ? { mcp: { server, tool, sources: ["meta", "mcp"] } } : undefined;
    },
  },

  words: {
    describeOutput: ({ rawInput, rawOutput }) => ({
      text: digText(rawOutput, "combinedOutput") ?? digText(rawOutput, "combined_output"),
      command: digText(rawInput, "CommandLine") ?? digText(rawInput, "command_line"),
    }),

    // The call that asks for permission may never run, and another start the subagents in its place.
    onToolCall: {
      when: ({ call: { title, status, mcp } }) =>
        (status === "in_progress" || status === "completed") && mcp === null && LAUNCH.test(title ?? ""),
      handle({ call: { id, rawInput } }, { task }) {
        const title = digList(rawInput, "Subagents")
          .map((subagent) => dig(subagent, "Role"))
          .join(", ");
        task({ toolCallId: id, source: "subagent", title: title || undefined, detached: true });
      },
    },

    on: {
      "session/request_permission": choiceAsPermission((params) =>
        Boolean(digText(params, "toolCall", "toolCallId")?.startsWith("interaction_")),
      ),
    },
  },
});
