import type { AcpEvent, Options } from "../../src/index.js";
import { dig } from "../../src/model/json.js";
import { chatReducer } from "./chat-reducer.js";
import { plainReducer } from "./reducers.js";

/** What a client does with a replay. The first four are right. */
export type Reloading = "clears first" | "swaps at the response" | "ignores" | "merges" | "doubles" | "loses";

const chat = chatReducer("doubles a replay");
const plain = plainReducer();
const fresh = (options: Options) => ({ chat: chat.initial(options), plain: plain.initial(options) });
type View = ReturnType<typeof fresh>;
const isEmpty = (view: View) => view.chat.messages.length + view.plain.calls.size === 0;

/** Adds what the replay has and the history lacks: calls by their id, and messages by their text. */
function merge(seen: View, replayed: View) {
  for (const [id, call] of replayed.plain.calls)
    if (!seen.plain.calls.has(id)) seen.plain.calls.set(id, call);
  const known = seen.chat.messages.map(({ text }) => text).join("");
  seen.chat.messages.push(...replayed.chat.messages.filter(({ text }) => !known.includes(text)));
}

export function reloadingReducer(way: Reloading) {
  const initial = (options: Options) => ({
    options,
    shown: fresh(options),
    replay: undefined as View | undefined,
    id: undefined as unknown,
  });
  type State = ReturnType<typeof initial>;
  return {
    initial,
    reduce(state: State, event: AcpEvent) {
      const method = dig(event.message, "method");
      if (method === "session/load" || dig(event.message, "params", "replayFrom")) {
        state.id = dig(event.message, "id");
        if (way === "clears first") state.shown = fresh(state.options);
        else if (way !== "doubles") state.replay = fresh(state.options);
      }
      const view = state.replay ?? state.shown;
      chat.reduce(view.chat, event);
      plain.reduce(view.plain, event);
      if (method === "initialize") chat.reduce(state.shown.chat, event);
      if (!state.replay || event.from !== "agent" || method || dig(event.message, "id") !== state.id) return;
      if (way === "swaps at the response" || isEmpty(state.shown)) state.shown = view;
      else if (way === "merges") merge(state.shown, view);
      else if (way === "loses") state.shown = fresh(state.options);
      state.replay = undefined;
    },
    toolCalls: ({ shown }: State) => plain.toolCalls(shown.plain),
    messages: ({ shown }: State) => chat.messages(shown.chat),
    session: ({ shown }: State) => chat.session(shown.chat),
    permissions: ({ shown }: State) => chat.permissions(shown.chat),
    plans: ({ shown }: State) => chat.plans(shown.chat),
  };
}
