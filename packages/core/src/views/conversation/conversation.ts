import type { Failure } from "../../model/values.js";
import type { AcpState } from "../../state/state.js";
import type { ListWindow } from "../../state/windows.js";
import type { StopReason } from "../../entities/turn.js";
import type { ConversationRow } from "./entries.js";
import { Reader } from "./reader.js";
import { sessionList } from "./session-list.js";

/** A prompt and all that came of it. What comes before any prompt, or in a turn that none started, is one too. */
export interface Exchange {
  readonly key: string;
  readonly status: "queued" | "running" | "ended" | "rejected";
  readonly stopReason: StopReason | null;
  /** Whether it was cancelled, whatever its stop reason says. */
  readonly cancelled: boolean;
  readonly error: Failure | null;
  readonly startedAt: number | null;
  readonly endedAt: number | null;
  readonly rows: readonly ConversationRow[];
}

const read = sessionList((sessionId) => {
  const reader = new Reader(sessionId);
  return {
    catchUp: (state) => reader.catchUp(state) !== undefined,
    slice: (state, window) => reader.exchanges(state, window),
  };
});

/** The timeline in exchanges, with requests and notices in their place, and waiting prompts last. */
export function listConversation(
  state: AcpState,
  sessionId: string,
  window?: ListWindow,
): readonly Exchange[] {
  return read(state, sessionId, window);
}
