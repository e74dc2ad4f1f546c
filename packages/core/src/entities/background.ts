import { NONE } from "../model/json.js";
import { memoise } from "../model/memoise.js";
import type { BackgroundWork } from "../model/values.js";
import { itemsOf } from "../state/growing-fields.js";
import type { Session } from "./session.js";
import type { StoredToolCall } from "./tool-call.js";

function nameOf({ type, terminalId, toolCallId }: BackgroundWork): string {
  return `${type} ${type === "terminal" ? terminalId : type === "tool_call" ? toolCallId : ""}`;
}

const namesIn = memoise((background: readonly BackgroundWork[]) => new Set(background.map(nameOf)));

/** Whether a `background` list holds this terminal or call. */
export function lists(background: Session["background"], work: BackgroundWork): boolean {
  return namesIn(background ?? NONE).has(nameOf(work));
}

/** Whether a `background` list holds a call, itself or through one of its terminals. */
export function isListed(
  background: Session["background"],
  call: Pick<StoredToolCall, "id" | "terminalIds">,
): boolean {
  if (background === null || background.length === 0) return false;
  return (
    lists(background, { type: "tool_call", toolCallId: call.id }) ||
    itemsOf(call.terminalIds).some((terminalId) => lists(background, { type: "terminal", terminalId }))
  );
}
