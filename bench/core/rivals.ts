import { initialState, reduce } from "@acp-fold/core";
import { Immer } from "immer";
import { useAcpStore } from "use-acp";
import { workloads } from "../workloads.mjs";
import { parse as parseEvent } from "./folds.js";
import { collectGarbage, cpuTime, median, milliseconds, ratio, type Row, type Section } from "./measure.js";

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

/** Starts from an empty state, and gives the way to fold one more line into it. */
type Contender = () => (line: string) => void;

function ours(): (line: string) => void {
  let state = initialState();
  return (line) => void (state = reduce(state, parseEvent(line)));
}

function mutable(): (line: string) => void {
  const state: FlatState = {};
  return (line) => applyByHand(state, line);
}

function flatImmer(): (line: string) => void {
  const { produce } = new Immer({ autoFreeze: false });
  let state: FlatState = {};
  return (line) => {
    state = produce(state, (draft) => applyByHand(draft, line));
  };
}

/** Only its store's append. The folding that it does for each render is not counted. */
function useAcp(): (line: string) => void {
  useAcpStore.setState(useAcpStore.getInitialState());
  const { addNotification } = useAcpStore.getState();
  type Notification = Extract<Parameters<typeof addNotification>[0], { type: "session_notification" }>;
  const parseNotification: (line: string) => { message: { params?: Notification["data"] } } = JSON.parse;
  return (line) => {
    const data = parseNotification(line).message.params;
    if (data?.update) addNotification({ type: "session_notification", data });
  };
}

function measure(start: Contender): () => Row {
  return () => {
    const long = workloads.claudeV1(20_000);
    const short = long.slice(0, 1000);
    const timeOf = (lines: readonly string[]): number => cpuTime(() => lines.forEach(start()));
    // Or the first events would pay for collecting what the imports have left.
    collectGarbage();
    const first = timeOf(short);
    const warm = median(Array.from({ length: 80 }, () => timeOf(short)).slice(-20));
    return {
      "First 1,000 events": milliseconds(first),
      "The same, warm": milliseconds(warm),
      "First to warm": ratio(first, warm),
      "20,000 events": milliseconds(timeOf(long)),
    };
  };
}

export const rivals: Section = {
  subject: "Reducer",
  processes: 3,
  rows: {
    "acp-fold": measure(ours),
    Mutable: measure(mutable),
    "Flat immer": measure(flatImmer),
    "use-acp": measure(useAcp),
  },
};
