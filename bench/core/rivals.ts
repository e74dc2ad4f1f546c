import { Immer } from "immer";
import { useAcpStore } from "use-acp";

interface Update {
  sessionUpdate: string;
  messageId?: string;
  toolCallId?: string;
  data?: string;
  content?: { text?: string };
}

interface FlatSession {
  messages: { id: string | undefined; text: string }[];
  calls: Record<string, { fields: object; chunks: unknown[] }>;
  output: string;
}

type FlatState = Record<string, FlatSession>;

const parse: (line: string) => { message: { params?: { sessionId: string; update?: Update } } } = JSON.parse;

/** What a client writes by hand: no validation, no `null`, no turns, no limits. */
function applyByHand(state: FlatState, line: string): void {
  const { sessionId = "", update } = parse(line).message.params ?? {};
  if (!update) return;
  state[sessionId] ??= { messages: [], calls: {}, output: "" };
  const session = state[sessionId];
  if (update.toolCallId !== undefined) {
    const call = (session.calls[update.toolCallId] ??= { fields: {}, chunks: [] });
    if (update.sessionUpdate === "tool_call_content_chunk") call.chunks.push(update.content);
    else Object.assign(call.fields, update);
  } else if (update.data !== undefined) session.output += atob(update.data);
  else if (update.content) {
    const last = session.messages.at(-1);
    if (last && last.id === update.messageId) last.text += update.content.text;
    else session.messages.push({ id: update.messageId, text: update.content.text ?? "" });
  }
}

export function mutableFold(lines: readonly string[]): FlatState {
  const state: FlatState = {};
  for (const line of lines) applyByHand(state, line);
  return state;
}

export function flatImmer(): (line: string) => void {
  const { produce } = new Immer({ autoFreeze: false });
  let state: FlatState = {};
  return (line) => {
    state = produce(state, (draft) => applyByHand(draft, line));
  };
}

/** Only its store's append. The folding that it does for each render is not counted. */
export function useAcp(): (line: string) => void {
  const { addNotification } = useAcpStore.getState();
  type Notification = Extract<Parameters<typeof addNotification>[0], { type: "session_notification" }>;
  const parseNotification: (line: string) => { message: { params?: Notification["data"] } } = JSON.parse;
  return (line) => {
    const data = parseNotification(line).message.params;
    if (data?.update) addNotification({ type: "session_notification", data });
  };
}
