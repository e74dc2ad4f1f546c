import {
  defineExtension,
  dig,
  digText,
  getConnection,
  getSession,
  isList,
  type ExtensionContext,
  type ExtensionMessage,
  type Message,
  type ToolCall,
} from "../../toolkit.js";
import { completes } from "../shared/calls.js";
import { forModelAlone, messagesBefore, plainTextOf } from "../shared/chunks.js";
import { readExitNote } from "../shared/exit-note.js";
import { parsed } from "../shared/json-text.js";
import { reportPlan } from "../shared/plan.js";

interface Data {
  /** The key of the newest prompt that has been echoed. */
  echoed?: string;
}

/** A call's title is its tool's name. */
const FILE_TOOL = /^(?:string_replace_lsp|ast_smart_edit|write_file|delete_file)$/;
const TODO_TOOL = /^task_(?:write|update|complete)$/;
const REFUSAL = /^(?:The specified text (?:was not found|appears)|Error: )/;

/** Its input, and any output that is not a text, is JSON text. */
function isCallOf(tool: RegExp, { title, rawInput, meta }: ToolCall): boolean {
  return typeof rawInput === "string" && meta === null && tool.test(title ?? "");
}

/** A tool that refuses its input says so only in its output. */
function hasFailed(call: ToolCall): boolean {
  const { rawOutput } = call;
  if (!isCallOf(FILE_TOOL, call) && !isCallOf(TODO_TOOL, call)) return false;
  const answer = parsed(rawOutput);
  return REFUSAL.test(String(rawOutput)) || dig(answer, "isError") === true || dig(answer, "error") === true;
}

/** The fold joins a prompt's neighbouring texts with nothing between them, so line breaks are left out. */
function isCopyOf({ content }: Message, text: string): boolean {
  const lines = content.map((block) => {
    const uri = digText(block, "uri") ?? digText(block, "resource", "uri");
    return uri === undefined ? (digText(block, "text") ?? "") : `[resource: ${uri}]`;
  });
  return text.replaceAll("\n", "") === lines.join("").replaceAll("\n", "");
}

/** A turn opens with its prompt as one chunk of the agent's, with a line for each resource. */
function hideEcho({ params }: ExtensionMessage, context: ExtensionContext<Data>): void {
  const { state, sessionId } = context;
  const text = plainTextOf(params);
  const [prompt] = messagesBefore({ state, sessionId: sessionId ?? "" }, 1);
  if (prompt?.role !== "user" || !isCopyOf(prompt, text) || context.draft.echoed === prompt.key) return;
  context.draft.echoed = prompt.key;
  forModelAlone(params, context);
}

/** Only its input says which file a call changes, and how. */
function showEdit(
  { id: toolCallId, rawInput }: ToolCall,
  { state, sessionId, update }: ExtensionContext<Data>,
): void {
  const input = parsed(rawInput);
  const given = digText(input, "path");
  if (given === undefined) return;
  const cwd = getSession(state, sessionId ?? "")?.cwd;
  const path =
    !cwd || /^(?:[/\\~]|\w:)/.test(given) ? given : `${cwd.replace(/\/$/, "")}/${given.replace(/^\.\//, "")}`;
  const [oldText, newText] = [digText(input, "old_string"), digText(input, "new_string")];
  const content =
    oldText === undefined || newText === undefined ? undefined : [{ type: "diff", path, oldText, newText }];
  update({ sessionUpdate: "tool_call_update", toolCallId, locations: [{ path }], content });
}

/** Mastra Code. */
export const mastracode = defineExtension<Data>({
  name: "built-in:mastracode",
  agent: { names: ["mastracode", "mastra code"] },

  words: {
    describeOutput({ title, rawInput, rawOutput, status }) {
      if (typeof rawInput !== "string" || typeof rawOutput !== "string") return undefined;
      if (title === "execute_command" && status !== "failed")
        return readExitNote(rawOutput, /^Exit code: (-?\d+)$/);
      const path =
        status === "failed" ? ["details", "errorMessage"] : TODO_TOOL.test(title ?? "") && ["content"];
      return path ? { text: digText(parsed(rawOutput), ...path) } : undefined;
    },

    on: {
      agent_message_chunk: {
        // Any agent may answer with the prompt's words, so without a handshake the shape cannot tell.
        when: (_, __, state) => getConnection(state).capabilities !== null,
        handle: hideEcho,
      },
    },

    describeToolCall: ({ call }) =>
      call.reportedStatus === "completed" && hasFailed(call) ? { status: "failed" } : undefined,

    onToolCall: {
      when: ({ call }) => isCallOf(FILE_TOOL, call) || isCallOf(TODO_TOOL, call),
      handle(event, context) {
        const { call, update } = event;
        if (isCallOf(FILE_TOOL, call))
          return update["sessionUpdate"] === "tool_call" && showEdit(call, context);
        const todos = dig(parsed(call.rawOutput), "tasks") ?? dig(parsed(call.rawInput), "tasks");
        return (
          completes(event) &&
          call.status === "completed" &&
          isList(todos) &&
          reportPlan(context, todos, "content")
        );
      },
    },
  },
});
