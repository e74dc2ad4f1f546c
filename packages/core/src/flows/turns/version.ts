import { notesOf, openSession, sessionsInUse } from "../../editing/sessions.js";
import { diagnose, isV2, type Transaction } from "../../editing/transaction.js";
import { PENDING_PROMPT } from "../../entities/pending-prompt.js";
import { countOf } from "../../state/lists.js";
import type { SessionData } from "../../state/session-data.js";
import { setVersion } from "../connection/fold.js";
import { startNextPrompt } from "./prompts.js";

/**
 * Something came that only v1 has. An agent that echoes whichever version it is asked for gives itself away like
 * this at its first prompt or load, where a real v2 agent would have reported its state or placed the prompt.
 */
export function doubtVersion(tx: Transaction, data: SessionData, sign: string): void {
  const isLoading = data.replay !== null && data.replay.mode !== "unasked";
  if (notesOf(data).hasReportedState || !isV2(tx) || tx.state.connection.capabilities === null) return;
  if (
    countOf(data, PENDING_PROMPT) === 0 &&
    !(isLoading && "loadSession" in tx.state.connection.capabilities)
  )
    return;
  setVersion(tx, 1, "version-corrected");
  diagnose(
    tx,
    "version-corrected",
    `The handshake agreed on ACP v2, but ${sign}, so the traffic is folded as v1.`,
  );
  for (const { id } of sessionsInUse(tx)) startNextPrompt(tx, openSession(tx, id));
}
