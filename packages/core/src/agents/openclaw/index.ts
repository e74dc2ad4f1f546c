import * as z from "zod/mini";
import {
  defineExtension,
  dig,
  digText,
  getToolCall,
  isList,
  isObject,
  type CallFacts,
  type ExtensionContext,
  type ToolCall,
} from "../../toolkit.js";
import { completes } from "../shared/calls.js";
import { readExitNote } from "../shared/exit-note.js";
import { reportPlan } from "../shared/plan.js";

/** A title is the tool's name, and then each key of its input with its value. */
function nameOf({ title, rawInput }: ToolCall): string | undefined {
  const [, name, key = ""] = /^([\w-]+): (\w+): /.exec(title ?? "") ?? [];
  return isObject(rawInput) && Object.hasOwn(rawInput, key) ? name : undefined;
}

function mcpOf(name: string | undefined, { rawOutput }: ToolCall): CallFacts["mcp"] {
  const [, named, called] = /^(.+?)__(.+)/.exec(name ?? "") ?? [];
  const server = digText(rawOutput, "details", "mcpServer") ?? named;
  const tool = digText(rawOutput, "details", "mcpTool") ?? called;
  return server && tool ? { server, tool } : undefined;
}

/** The call only launches a subagent. Its outcome goes to the model, and not to the client. */
function followSpawn({ id: toolCallId, rawInput, rawOutput }: ToolCall, { task }: ExtensionContext): void {
  const details = dig(rawOutput, "details");
  const error = digText(details, "error");
  task({
    toolCallId,
    source: "subagent",
    detached: true,
    title: digText(rawInput, "label") ?? digText(rawInput, "task")?.split("\n", 1)[0],
    childId: digText(details, "childSessionKey"),
    ...(error !== undefined && { status: "failed", result: error }),
  });
}

function showPatch(
  { id: toolCallId, content, locations, rawOutput }: ToolCall,
  { update }: ExtensionContext,
): void {
  const text = digText(rawOutput, "details", "patch");
  const path = locations[0]?.path;
  if (!text || path === undefined) return;
  const diff = {
    type: "diff",
    changes: [{ operation: "modify", path }],
    patch: { format: "git_patch", text },
  };
  update({ sessionUpdate: "tool_call_update", toolCallId, content: [diff, ...content] });
}

/** OpenClaw's bridge to its gateway. */
export const openclaw = defineExtension({
  name: "built-in:openclaw",
  agent: { names: ["openclaw"] },

  words: {
    describeOutput({ rawOutput }) {
      const [text, exitCode] = [
        digText(rawOutput, "details", "aggregated"),
        dig(rawOutput, "details", "exitCode"),
      ];
      if (text === undefined || typeof exitCode !== "number") return undefined;
      return readExitNote(text, /^\(Command exited with code (\d+)\)$/) ?? { text, exitCode };
    },

    describeToolCall({ call }) {
      const name = nameOf(call);
      const mcp = mcpOf(name, call);
      return (name ?? mcp) === undefined ? undefined : { name, mcp };
    },

    onToolCall: {
      keys: ["task", "plan", "edits", "details"],
      when: ({ call }) => call.name !== null && call.title?.startsWith(`${call.name}: `) === true,
      handle(event, context) {
        const { call } = event;
        const steps = dig(call.rawInput, "plan");
        if (call.name === "sessions_spawn") followSpawn(call, context);
        if (!completes(event)) return;
        if (call.name === "edit") showPatch(call, context);
        if (call.name === "progress_card" && isList(steps)) reportPlan(context, steps, "step");
      },
    },

    on: {
      // The request puts a running command back to `pending`, and nothing reports that it goes on.
      "session/request_permission": {
        when: (params) => dig(params, "toolCall", "_meta", "approvalId") !== undefined,
        params: z.object({ toolCall: z.object({ toolCallId: z.string() }) }),
        response({ params: { toolCall }, result }, { state, sessionId, update }) {
          const isWaiting = getToolCall(state, sessionId ?? "", toolCall.toolCallId)?.status === "pending";
          if (isWaiting && digText(result, "outcome", "optionId")?.startsWith("allow"))
            update({ sessionUpdate: "tool_call_update", ...toolCall, status: "in_progress" });
        },
      },
    },
  },
});
