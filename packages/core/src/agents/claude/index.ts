import {
  defineExtension,
  dig,
  digText,
  getSession,
  getToolCall,
  isList,
  textOf,
  type CallFacts,
  type RunStatus,
  type ToolCall,
} from "../../toolkit.js";
import { jetbrains } from "../jetbrains/index.js";
import { authStatus } from "../shared/auth-status.js";
import { steering } from "../shared/steering.js";
import { subagentCalls } from "../shared/subagent-calls.js";
import { zed } from "../zed/index.js";

function fromToolName(name: unknown, ...sources: string[]): CallFacts["mcp"] {
  if (typeof name !== "string" || !name.startsWith("mcp__")) return undefined;
  const [, server, tool] = /^mcp__(\S+?)__(\S+)/.exec(name) ?? [];
  return server && tool ? { server, tool, sources } : undefined;
}

const OUTCOMES = new Map<unknown, RunStatus>([
  ["completed", "completed"],
  ["failed", "failed"],
  ["stopped", "cancelled"],
]);

/** Its input arrives in steps, and has no `subagent_type` where the model named none. */
function isAgentCall({ name, meta, rawInput }: ToolCall): boolean {
  const tool = name ?? (meta && dig(meta, "claudeCode", "toolName"));
  return (tool === "Agent" || tool === "Task") && digText(rawInput, "prompt") !== undefined;
}

function isLaunch({ rawInput, meta, content, rawOutput }: ToolCall): boolean {
  const status = dig(meta, "claudeCode", "toolResponse", "status");
  if (status === "async_launched" || status === "remote_launched") return true;
  if (dig(rawInput, "run_in_background") === true || dig(rawInput, "isolation") === "remote") return true;
  // A replay has no `toolResponse`, so the note itself is the one sign.
  const outputs = [textOf(content), isList(rawOutput) ? dig(rawOutput[0], "text") : rawOutput];
  return outputs.some(
    (output) => typeof output === "string" && output.startsWith("Async agent launched successfully"),
  );
}

/** What a replay has, as a message of the user's, where a turn was cancelled. */
const INTERRUPTION = /^\[Request interrupted by user( for tool use)?\]$/;

/** Claude's adapter. */
export const claude = defineExtension({
  name: "built-in:claude",
  agent: { names: ["claude"], marks: ["claudeCode", "_claude/"] },
  includes: [authStatus, jetbrains, steering, subagentCalls, zed],

  describeToolCall({ call: { name, title, meta, reportedStatus }, update }) {
    const mcp =
      fromToolName(name, "name") ??
      fromToolName(meta && dig(meta, "claudeCode", "toolName"), "meta", "claudeCode") ??
      fromToolName(title, "title");
    const said = dig(update, "_meta", "claudeCode");
    const parentId = digText(said, "parentToolUseId");
    // v1 has no status for it, so an interruption arrives as `failed`.
    const reason = dig(said, "nonExecutionKind");
    const isInterrupted =
      (reason === "interrupted" || reason === "cancelled") && reportedStatus !== "completed";
    if (!mcp && parentId === undefined && !isInterrupted) return undefined;
    return { mcp, parentId, status: isInterrupted ? "cancelled" : undefined };
  },

  describeChunk: {
    keys: ["claudeCode"],
    handle({ role, update, state, sessionId }) {
      const parentId =
        role === "user" ? undefined : digText(update, "_meta", "claudeCode", "parentToolUseId");
      // In a session of its own a subagent is the one who speaks, and its chunks still have the key.
      return parentId !== undefined && getToolCall(state, sessionId, parentId) ? { parentId } : undefined;
    },
  },

  on: {
    // For a client that asks for the SDK's raw messages, which alone say how background work ended.
    "_claude/sdkMessage"({ params: { message } }, { task }) {
      const status = OUTCOMES.get(dig(message, "status"));
      if (dig(message, "subtype") === "task_notification" && status)
        task({ toolCallId: digText(message, "tool_use_id"), status, result: digText(message, "summary") });
    },
  },

  words: {
    describeChunk: ({ role, content, state, sessionId }) =>
      role === "user" && INTERRUPTION.test(textOf([content])) && getSession(state, sessionId)?.replaying
        ? { hidden: true }
        : undefined,

    // The Agent tool, where the client has not asked for subagent sessions.
    onToolCall: {
      keys: ["prompt"],
      when: ({ call }) => isAgentCall(call),
      handle: ({ call }, { task }) =>
        task({ toolCallId: call.id, source: "subagent", detached: isLaunch(call) }),
    },
  },
});
