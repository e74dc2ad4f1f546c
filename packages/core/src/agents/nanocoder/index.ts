import { defineExtension, dig, digList, digText, isList, type ToolCall } from "../../toolkit.js";
import { choiceAsPermission } from "../shared/choices.js";
import { reportPlan } from "../shared/plan.js";
import { subagentCalls } from "../shared/subagent-calls.js";

/** Live its title is `type: description`, which then gives way to a count of tokens. A replay has the tool's name. */
function isAgentCall({ title, rawInput }: ToolCall): boolean {
  const type = digText(rawInput, "subagent_type");
  const titles = ["agent", `Delegate to ${type}`, `${type}: ${digText(rawInput, "description")}`];
  return type !== undefined && titles.includes(title ?? "");
}

/** Nanocoder. */
export const nanocoder = defineExtension({
  name: "built-in:nanocoder",
  agent: { names: ["nanocoder"], marks: ["nanocoder/"] },
  includes: [subagentCalls],

  words: {
    describeOutput({ kind, rawOutput }) {
      const [head, code] = (kind === "execute" && /^EXIT_CODE: (\d+)\n/.exec(String(rawOutput))) || [];
      if (head === undefined) return undefined;
      const printed = String(rawOutput).slice(head.length);
      const [, err = "", out = printed] = /^STDERR:\n([^]*?)\nSTDOUT:\n([^]*)/.exec(printed) ?? [];
      return { text: out + err, exitCode: Number(code) };
    },

    // A tool that refuses its input is `completed`.
    describeToolCall: ({ call: { rawOutput } }) =>
      typeof rawOutput === "string" && rawOutput.startsWith("⚒ Validation failed: ")
        ? { status: "failed" }
        : undefined,

    onToolCall: {
      keys: ["subagent_type", "tasks"],
      when: ({ update }) => update["sessionUpdate"] === "tool_call",
      handle({ call }, context) {
        const { id: toolCallId, title, status, rawInput } = call;
        const todos = dig(rawInput, "tasks");
        if (isAgentCall(call))
          context.task({ toolCallId, source: "subagent", title: digText(rawInput, "description") });
        // Only a replay announces a call as completed, and it leaves out the `plan` update that followed.
        else if (title === "write_tasks" && status === "completed" && isList(todos))
          reportPlan(context, todos, "title");
      },
    },

    on: {
      "session/request_permission": choiceAsPermission((params) => {
        const options = digList(params, "options");
        return (
          options.length > 1 &&
          options.every((option) => /^answer-\d+$/.test(digText(option, "optionId") ?? ""))
        );
      }),
    },
  },
});
