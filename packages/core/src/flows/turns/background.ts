import { fieldsOf, setSession } from "../../editing/sessions.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import { isListed, lists } from "../../entities/background.js";
import type { Session } from "../../entities/session.js";
import { findToolCall, TOOL_CALL, type StoredToolCall } from "../../entities/tool-call.js";
import { isEqual } from "../../model/json.js";
import type { BackgroundWork } from "../../model/values.js";
import { keyBy } from "../../state/facts.js";
import { find } from "../../state/lists.js";
import { liftMark, markCall } from "../calls/status.js";
import { followListed, followUnlisted } from "../tasks/work.js";

function callOf(
  data: OpenSession,
  { type, toolCallId, terminalId }: BackgroundWork,
): StoredToolCall | undefined {
  if (type === "tool_call" && toolCallId !== undefined) return findToolCall(data, toolCallId);
  const key =
    type === "terminal" && terminalId !== undefined
      ? keyBy(data, TOOL_CALL.aliases.terminal, terminalId)
      : undefined;
  return key === undefined ? undefined : find(data, TOOL_CALL, key);
}

export function setBackground(tx: Transaction, data: OpenSession, background: Session["background"]): void {
  const before = fieldsOf(tx, data).background;
  const isChanged = !isEqual(before, background);
  if (isChanged) setSession(tx, data, "background", background, "state-reported");
  for (const work of background ?? []) {
    const call = callOf(data, work);
    if (call) liftMark(tx, data, call, "background-exempt");
    followListed(tx, data, work, call);
  }
  if (!isChanged) return;
  for (const work of before ?? []) {
    if (lists(background, work)) continue;
    const call = callOf(data, work);
    followUnlisted(tx, data, work, call);
    // Outside a turn nothing else would ever stop it spinning.
    if (call && data.turns.open === null && !isListed(background, call))
      markCall(tx, data, call, "unresolved", "no-outcome");
  }
}
