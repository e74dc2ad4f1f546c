import {
  defineExtension,
  dig,
  digText,
  eventCount,
  getConnection,
  getSession,
  getToolCall,
  isList,
  isObject,
  listTimeline,
  textOf,
  type CallFacts,
  type ChunkEvent,
  type RunStatus,
  type ToolCall,
} from "../../toolkit.js";
import { jetbrains } from "../jetbrains/index.js";
import { authStatus } from "../shared/auth-status.js";
import { splitPrefixed } from "../shared/mcp-name.js";
import { steering } from "../shared/steering.js";
import { subagentCalls } from "../shared/subagent-calls.js";
import { zed } from "../zed/index.js";

function fromToolName(name: unknown, ...sources: string[]): CallFacts["mcp"] {
  const found = splitPrefixed(name);
  return found && { ...found, sources };
}

const OUTCOMES = new Map<unknown, RunStatus>([
  ["completed", "completed"],
  ["failed", "failed"],
  ["stopped", "cancelled"],
]);

/** Its input arrives in steps, and has no `subagent_type` where the model named none. */
function isAgentCall(call: ToolCall): boolean {
  const tool = call.name ?? (call.meta && dig(call.meta, "claudeCode", "toolName"));
  const isNamed = tool === "Agent" || tool === "Task";
  return (
    (isNamed && digText(call.rawInput, "prompt") !== undefined) || ((isNamed || !tool) && hasLaunchNote(call))
  );
}

/** A call's content may have it in a code fence. */
const LAUNCH_NOTE = /^\s*(?:```\w*\n)?Async agent launched successfully/;

/** A replay has no `toolResponse`, so the note itself is the one sign. */
function hasLaunchNote({ reportedStatus, content, rawOutput }: ToolCall): boolean {
  if (reportedStatus !== "completed") return false;
  const outputs = [textOf(content), isList(rawOutput) ? dig(rawOutput[0], "text") : rawOutput];
  return outputs.some((output) => typeof output === "string" && LAUNCH_NOTE.test(output));
}

function isLaunch(call: ToolCall): boolean {
  const { rawInput, meta } = call;
  const status = dig(meta, "claudeCode", "toolResponse", "status");
  if (status === "async_launched" || status === "remote_launched") return true;
  return (
    dig(rawInput, "run_in_background") === true ||
    dig(rawInput, "isolation") === "remote" ||
    hasLaunchNote(call)
  );
}

/** Some versions follow a streamed message with all of it again, under another id. */
function isRestated({ role, content, update, state, sessionId, newest }: ChunkEvent): boolean {
  const id = update["messageId"];
  if (!id || newest?.role !== role || newest.id === id || textOf(newest.content) !== content.text)
    return false;
  const [row] = listTimeline(state, sessionId, { last: 1 });
  if (row?.key !== newest.key || getSession(state, sessionId)?.replaying) return false;
  // Without a handshake it may be any agent, and two equal messages in a row are two.
  return getConnection(state).agent !== null || row.seq !== eventCount(state) - 2;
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
    if (!isObject(said)) return mcp && { mcp };
    const { parentToolUseId: parent, nonExecutionKind: reason } = said;
    const parentId = typeof parent === "string" ? parent : undefined;
    // v1 has no status for it, so an interruption arrives as `failed`.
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
    // A handshake without a name may be that of a proxy, and then this marker is the one sign of Claude.
    user_message_chunk: {
      when: (chunk, _, state) =>
        getConnection(state).agent === null &&
        getConnection(state).marks.length === 0 &&
        INTERRUPTION.test(digText(chunk, "content", "text") ?? ""),
      handle: (_, { state, sessionId, preventDefault }) =>
        getSession(state, sessionId ?? "")?.replaying && preventDefault(),
    },
    // For a client that asks for the SDK's raw messages, which alone say how background work ended.
    "_claude/sdkMessage"({ params: { message } }, { task }) {
      const status = OUTCOMES.get(dig(message, "status"));
      if (dig(message, "subtype") === "task_notification" && status)
        task({ toolCallId: digText(message, "tool_use_id"), status, result: digText(message, "summary") });
    },
  },

  words: {
    // A command's output is fenced as it is, also if it has fences of its own. Only a failure has a code.
    describeOutput({ kind, content, reportedStatus }) {
      if (kind !== "execute") return undefined;
      const said = textOf(content);
      if (reportedStatus !== "failed") return { text: /^```console\n([^]*)\n```$/.exec(said)?.[1] };
      const code = /^(?:`{3,}\n)?Exit code (\d+)$/m.exec(said.slice(0, 40))?.[1];
      return code === undefined ? undefined : { exitCode: Number(code) };
    },

    describeChunk(event) {
      const { role, content, state, sessionId } = event;
      const isHidden =
        role === "user"
          ? INTERRUPTION.test(textOf([content])) && getSession(state, sessionId)?.replaying
          : isRestated(event);
      return isHidden ? { hidden: true } : undefined;
    },

    // The Agent tool, where the client has not asked for subagent sessions.
    onToolCall: {
      keys: ["prompt", "subagent_type"],
      when: ({ call }) => isAgentCall(call),
      handle: ({ call }, { task }) =>
        task({ toolCallId: call.id, source: "subagent", detached: isLaunch(call) }),
    },
  },
});
