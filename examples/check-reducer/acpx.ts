import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { ReducerUnderTest } from "@acp-fold/core/testing";
import * as z from "zod/mini";

interface Part {
  Text?: string;
  Thinking?: { text: string };
  ToolUse?: { id: string; name: string; input: unknown };
}

interface Conversation {
  title: string | null;
  messages: {
    User?: { content: Part[] };
    Agent?: { content: Part[]; tool_results: Record<string, { output?: unknown }> };
  }[];
}

interface State {
  conversation: Conversation;
  settings: { current_mode_id?: string; available_commands?: object[] };
}

/** acpx has no public name for its reducer. These are the names in the bundle of 0.19.1. */
const BUNDLE = "acpx/dist/queue-owner-runtime-C4OOosbo.js";
interface Bundle {
  U: () => Conversation;
  G: (conversation: Conversation, prompt: unknown) => void;
  K: (conversation: Conversation, settings: State["settings"], notification: unknown) => void;
}

const call = z.object({ method: z.string(), params: z.looseObject({}) });

/** The reducer with which acpx keeps a session's record, from a project in which acpx 0.19.1 is installed. */
export async function loadAcpx(project: string): Promise<ReducerUnderTest<State>> {
  const path = createRequire(join(resolve(project), "package.json")).resolve(BUNDLE);
  const bundle: Bundle = await import(pathToFileURL(path).href);
  const { U: createConversation, G: recordPrompt, K: recordUpdate } = bundle;
  return {
    initial: () => ({ conversation: createConversation(), settings: {} }),
    reduce({ conversation, settings }, event) {
      const { method, params } = call.safeParse(event.message).data ?? {};
      if (method === "session/prompt") recordPrompt(conversation, params?.["prompt"]);
      if (method === "session/update") recordUpdate(conversation, settings, params);
    },
    toolCalls: ({ conversation }) =>
      conversation.messages.flatMap(({ Agent }) =>
        (Agent?.content ?? []).flatMap(({ ToolUse: use }) =>
          use
            ? {
                id: use.id,
                title: use.name,
                rawInput: use.input,
                rawOutput: Agent?.tool_results[use.id]?.output,
              }
            : [],
        ),
      ),
    messages: ({ conversation }) =>
      conversation.messages.flatMap(({ User, Agent }) =>
        ((User ?? Agent)?.content ?? []).flatMap(({ Text, Thinking }) => {
          if (Thinking) return { role: "thought", text: Thinking.text };
          return Text === undefined ? [] : { role: User ? "user" : "agent", text: Text };
        }),
      ),
    session: ({ conversation, settings }) => ({
      title: conversation.title,
      modeId: settings.current_mode_id,
      commands: settings.available_commands,
    }),
  };
}
