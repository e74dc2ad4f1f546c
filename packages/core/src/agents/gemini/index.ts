import {
  defineExtension,
  dig,
  getItem,
  getSession,
  listTimeline,
  textOf,
  type CallFacts,
  type ExtensionContext,
  type JsonObject,
  type ToolCall,
} from "../../toolkit.js";
import { forModelAlone, plainTextOf } from "../shared/chunks.js";
import { killNotes } from "../shared/kill-notes.js";
import { splitByServer } from "../shared/mcp-name.js";

/** The tool's name, and then the model's own id for the call. */
const CALL_ID = /^(?!mcp__|call_|toolu_)([a-z][\w-]*?)__[^_]/;
const KILLED = /^Command cancelled by user\.(?:$|\n\nOutput before cancellation:)/;
const MODE_MARKER = /^\[MODE_UPDATE\] (\S+)$/;
const CONTEXT = /^<session_context>\nThis is the Gemini CLI\./;
const TOOL_RESULTS = /^(?:\[Function Response: [\w.-]+\])+$/;

/** `joined` is `server_tool`. A live title is `tool(input)`, and a replayed one `tool (server MCP Server)`. */
function mcpOf(joined: string, { title }: ToolCall, servers: readonly string[]): CallFacts["mcp"] {
  const [, tool = "", named] = /^([^\s(]+)(?:\(| \((.+) MCP Server\))/.exec(title ?? "") ?? [];
  const server = named ?? (tool && joined.endsWith(`_${tool}`) ? joined.slice(0, -tool.length - 1) : "");
  return splitByServer(joined, "_", servers) ?? (server ? { server, tool } : undefined);
}

function isInjected(chunk: JsonObject): boolean {
  const text = plainTextOf(chunk);
  return CONTEXT.test(text) || TOOL_RESULTS.test(text);
}

/** The model could write the marker too, and there Gemini has no cause to. */
function isMidReply(state: ExtensionContext["state"], sessionId: string): boolean {
  const [row] = listTimeline(state, sessionId, { last: 1 });
  const message = row?.type === "message" ? getItem(state, sessionId, { ...row, type: row.type }) : undefined;
  return message?.role === "agent" && getSession(state, sessionId)?.activity !== "idle";
}

interface Data {
  /** Set by the block that opens each of Gemini's replays. */
  hasContext?: true;
  /** The mode that the client has asked for in the middle of a reply. */
  askedMode?: unknown;
}

/** Gemini CLI. */
export const gemini = defineExtension<Data>({
  name: "built-in:gemini",
  agent: { names: ["gemini"] },
  includes: [killNotes],

  // Older versions give a turn's usage only here.
  onResponse: {
    keys: ["quota"],
    when: ({ method, result }) => method === "session/prompt" && !result?.["usage"],
    handle({ result }, { respond }) {
      const counts = dig(result, "_meta", "quota", "token_count");
      const [inputTokens, outputTokens] = [dig(counts, "input_tokens"), dig(counts, "output_tokens")];
      if (typeof inputTokens !== "number" || typeof outputTokens !== "number") return;
      respond({ ...result, usage: { inputTokens, outputTokens, totalTokens: inputTokens + outputTokens } });
    },
  },

  words: {
    // A command is only in its title, which a replay replaces. Until it has run, its content says where and why.
    describeOutput({ name, title, content, reportedStatus }) {
      if (name !== "run_shell_command") return undefined;
      const isSaid =
        reportedStatus !== "completed" && /^\[(?:current working directory|in) /.test(textOf(content));
      return { command: (title !== "Shell" && title) || undefined, text: isSaid ? "" : undefined };
    },

    describeToolCall({ call, mcpServers }) {
      if (call.meta !== null || !call.id.includes("__")) return undefined;
      const name = CALL_ID.exec(call.id)?.[1];
      if (name === undefined || name !== (call.name ?? name)) return undefined;
      const isKilled =
        name === "run_shell_command" &&
        call.reportedStatus === "completed" &&
        KILLED.test(textOf(call.content));
      const mcp = name.startsWith("mcp_") ? mcpOf(name.slice(4), call, mcpServers) : undefined;
      return { name, mcp, status: isKilled ? "cancelled" : undefined };
    },

    // One that its policy refuses is never announced, and never started.
    onToolCall: {
      when: ({ call, before }) => call.name === "invoke_agent" && call.title !== before.title,
      handle: ({ call }, { task }) => task({ toolCallId: call.id, source: "subagent" }),
    },

    on: {
      "session/set_mode": {
        when: ({ sessionId }, _, state) => isMidReply(state, String(sessionId)),
        handle: ({ params }, { draft }) => (draft.askedMode = params["modeId"]),
        response: (_, { draft }) => delete draft.askedMode,
      },
      agent_message_chunk: {
        when: (chunk) => plainTextOf(chunk).startsWith("[MODE_UPDATE] "),
        handle({ params }, { draft, state, sessionId, update, preventDefault }) {
          const currentModeId = MODE_MARKER.exec(plainTextOf(params))?.[1];
          const modes = getSession(state, sessionId ?? "")?.modes ?? [];
          if (currentModeId === undefined) return;
          if (modes.length > 0 && !modes.some((mode) => mode["id"] === currentModeId)) return;
          if (draft.askedMode !== currentModeId && isMidReply(state, sessionId ?? "")) return;
          preventDefault();
          update({ sessionUpdate: "current_mode_update", currentModeId });
        },
      },
      user_message_chunk: {
        when: isInjected,
        handle({ params }, context) {
          if (CONTEXT.test(plainTextOf(params))) context.draft.hasContext = true;
          if (context.draft.hasContext) forModelAlone(params, context);
        },
      },
    },
  },
});
