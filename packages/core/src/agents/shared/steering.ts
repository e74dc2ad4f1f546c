import * as z from "zod/mini";
import {
  defineExtension,
  digText,
  getConnection,
  getExtension,
  getSession,
  textOf,
  type Extension,
} from "../../toolkit.js";

/** In v2 `sent` are the texts that wait for their response, and `shown` the messages that may yet be echoed. */
const initial: { count: number; sent: string[]; shown: string[] } = { count: 0, sent: [], shown: [] };

const REMEMBERED = 8;

function take(texts: string[], start: string | undefined): boolean {
  const index = start ? texts.findIndex((text) => text.startsWith(start)) : -1;
  return index >= 0 && texts.splice(index, 1).length > 0;
}

/** How Claude and Codex take text for the running turn. Only Codex echoes it, and only in v2. */
export const steering: Extension<typeof initial> = defineExtension({
  name: "built-in:steering",
  initial,
  on: {
    "_session/steering": {
      params: z.object({ prompt: z.array(z.looseObject({ type: z.string() })) }),
      handle({ params }, { draft, state }) {
        if (getConnection(state).protocolVersion === 2) draft.sent.push(textOf(params.prompt));
      },
      response({ params: { prompt }, result }, { draft, state, update }) {
        const isV2 = getConnection(state).protocolVersion === 2;
        const wasEchoed = isV2 && !take(draft.sent, textOf(prompt));
        // In v1 nothing would end a turn that it starts, so none is opened.
        const outcome = result?.["outcome"];
        if (wasEchoed || (outcome !== "injected" && outcome !== "startedNewTurn")) return;
        if (isV2) draft.shown = [...draft.shown, textOf(prompt)].slice(-REMEMBERED);
        update({
          sessionUpdate: "user_message",
          messageId: `steering-${++draft.count}`,
          content: prompt,
        });
      },
    },
    user_message_chunk: {
      when: (_, message, state) =>
        getExtension(state, steering, digText(message, "params", "sessionId") ?? null) !== steering.initial,
      handle({ params }, { draft, state, sessionId, preventDefault }) {
        const text = digText(params, "content", "text");
        // A replay has the agent's copy alone.
        if (take(draft.shown, text) && !getSession(state, sessionId ?? "")?.replaying) preventDefault();
        else take(draft.sent, text);
      },
    },
  },
});
