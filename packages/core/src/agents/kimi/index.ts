import {
  defineExtension,
  dig,
  digList,
  digText,
  getSession,
  questionAsPermission,
  textOf,
  type ExtensionContext,
  type JsonObject,
  type ToolCall,
} from "../../toolkit.js";
import { readExitNote } from "../shared/exit-note.js";
import { completes, finalStatus } from "../shared/calls.js";
import { forModelAlone, plainTextOf } from "../shared/chunks.js";
import { killNotes } from "../shared/kill-notes.js";
import { subagentCalls } from "../shared/subagent-calls.js";

/** The turn's number, and then the model's own id for the call. */
const CALL_ID = /^\d+:./;
const OPENING = /^<(system-reminder|notification(?= id="task:))\b/;
const EXIT_NOTE = /^Command failed with exit code: (\d+)\.$/;
const TASK_ENDED = /^<notification [^>]*\btype="task\.(\w+)"[^>]*\bsource_id="([^"]+)"/;
const TYPED_KEPT = 16;
const CHOICE_ID = /^q\d+_opt_\d+$/;

/** One element and nothing else. */
function looksInjected(text: string): boolean {
  const tag = OPENING.exec(text)?.[1];
  return (
    tag !== undefined &&
    text.endsWith(`</${tag}>`) &&
    text.indexOf(`</${tag}>`) === text.lastIndexOf(`</${tag}>`)
  );
}

function lookalikesIn(params: JsonObject): string[] {
  return digList(params, "prompt")
    .map((block) => digText(block, "text") ?? "")
    .filter(looksInjected);
}

/** The `Agent` tool's output opens with lines of `name: value`. */
function headerOf(call: ToolCall): string {
  const [header = ""] = dig(call.rawInput, "prompt") ? textOf(call.content).split("\n\n", 1) : [];
  return header.includes("\nactual_subagent_type: ") ? header : "";
}

function isReplaying({ state, sessionId }: ExtensionContext<object>): boolean {
  return getSession(state, sessionId ?? "")?.replaying === true;
}

function followAgent(call: ToolCall, { task }: ExtensionContext<object>): void {
  const status = /^status: (\w+)/m.exec(headerOf(call))?.[1];
  if (status === undefined) return;
  const [, summary] = /\n\n\[summary\]\n([^]*?)(?:\n\nresume_hint: .*)?$/.exec(textOf(call.content)) ?? [];
  const outcome =
    status === "running" ? { detached: true } : { status: finalStatus(status), result: summary };
  task({ toolCallId: call.id, source: "subagent", ...outcome });
}

/** Kimi Code. `typed` has the user's own texts that look like what Kimi injects. */
export const kimi = defineExtension<{ typed?: string[] }>({
  name: "built-in:kimi",
  agent: { names: ["kimi"] },
  includes: [killNotes, subagentCalls],

  words: {
    describeOutput({ id, kind, content, rawInput, rawOutput, reportedStatus }) {
      if (!CALL_ID.test(id)) return undefined;
      const text = textOf(content);
      if (kind === "execute" && reportedStatus === "failed") return readExitNote(text, EXIT_NOTE);
      // Until there is output, the content is the input as the model writes it.
      const isInput =
        rawInput === null
          ? reportedStatus !== "completed" && text.startsWith("{")
          : rawOutput === null && text === JSON.stringify(rawInput);
      return isInput ? { text: "" } : undefined;
    },

    // A plan's other way to reject also leaves plan mode.
    defaultOptions: ["plan_revise"],
    describeToolCall({ call }) {
      if (call.meta !== null || !CALL_ID.test(call.id)) return undefined;
      if (call.reportedStatus === "completed") return { workId: /^task_id: (\S+)/.exec(headerOf(call))?.[1] };
      const isKilled =
        call.reportedStatus === "failed" && /^Interrupted by user$(?!\n)/m.test(textOf(call.content));
      return isKilled ? { status: "cancelled" } : undefined;
    },

    onToolCall: {
      keys: ["prompt", "todos"],
      when: (event) => completes(event) && CALL_ID.test(event.call.id),
      handle({ call }, context) {
        followAgent(call, context);
        // A replay has the todo calls without the `plan` updates that followed them.
        if (call.title !== "TodoList" || !dig(call.rawInput, "todos") || !isReplaying(context)) return;
        const entries = digList(call.rawInput, "todos").map((todo) => {
          const status = dig(todo, "status");
          return {
            content: dig(todo, "title"),
            priority: "medium",
            status: status === "done" ? "completed" : status,
          };
        });
        context.update({ sessionUpdate: "plan", entries });
      },
    },

    on: {
      "session/prompt": {
        when: (params) => lookalikesIn(params).length > 0,
        handle: ({ params }, { draft }) =>
          (draft.typed = [...(draft.typed ?? []), ...lookalikesIn(params)].slice(-TYPED_KEPT)),
      },
      user_message_chunk: {
        when: (chunk) => looksInjected(plainTextOf(chunk)),
        handle({ params }, context) {
          if (!isReplaying(context) || context.draft.typed?.includes(plainTextOf(params))) return;
          forModelAlone(params, context);
          const [, ending, toolCallId] = TASK_ENDED.exec(plainTextOf(params)) ?? [];
          const status = finalStatus(ending);
          // The result is in a file, and not on the wire.
          if (status) context.task({ toolCallId, status, result: null });
        },
      },
      "session/request_permission": questionAsPermission(
        (params) => CHOICE_ID.test(digText(digList(params, "options")[0], "optionId") ?? ""),
        (params) => [
          {
            id: "optionId",
            text: digText(digList(params, "toolCall", "content")[0], "content", "text"),
            choices: digList(params, "options")
              .map((option) => ({ value: digText(option, "optionId") ?? "", label: dig(option, "name") }))
              .filter(({ value }) => CHOICE_ID.test(value)),
          },
        ],
      ),
    },
  },
});
