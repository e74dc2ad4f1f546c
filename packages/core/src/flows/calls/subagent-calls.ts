import type { OpenSession } from "../../editing/transaction.js";
import type { CallFacts } from "../../extensions/events.js";
import { isUnfinished } from "../../model/status.js";
import { find, has } from "../../state/lists.js";
import { recall, type Cursor } from "../../state/session-data.js";
import { moveCursor, remember } from "../../editing/sessions.js";
import { findToolCall, TOOL_CALL, type StoredToolCall } from "../../entities/tool-call.js";

// For agents whose subagents work in the parent's session, and do not name the call that started them.

type Enclosing = Cursor["enclosing"][number];

/** With more subagents than this at once, one more makes their output no easier to tell apart. */
const ENCLOSING_KEPT = 16;

/** The call with this id, or the one that started the work with this id. */
export function findCallOrLaunch(data: OpenSession, id: string): StoredToolCall | undefined {
  const key = recall(data, "workCall", id);
  return findToolCall(data, id) ?? (key === undefined ? undefined : find(data, TOOL_CALL, key));
}

function running(data: OpenSession): readonly Enclosing[] {
  const { enclosing } = data.cursor;
  if (enclosing.length === 0) return enclosing;
  const left = enclosing.filter(({ id }) => isUnfinished(findToolCall(data, id) ?? { status: "unresolved" }));
  if (left.length < enclosing.length) moveCursor(data, { enclosing: left });
  return left;
}

/** The call that unmarked output belongs to. Of two that run at once, the wire does not say which. */
export function enclosingCall(data: OpenSession): Enclosing | undefined {
  const calls = running(data);
  return calls.length === 1 ? calls[0] : undefined;
}

/** Notes what a call has started, and gives the id of the call that it runs inside, where that follows. */
export function placeCall(
  data: OpenSession,
  call: StoredToolCall,
  { workId, insideWork, encloses }: CallFacts,
  announces: boolean,
): string | undefined {
  const { id, key } = call;
  if (workId !== undefined) for (const work of [workId].flat()) remember(data, "workCall", work, key);
  const around = call.parentId === null && !encloses ? enclosingCall(data) : undefined;
  // A replay announces a message's calls together, so there a call's neighbours are not its children.
  const takesCalls = encloses === "all" && data.notes.replayRoot === null;
  if (encloses && isUnfinished(call) && !running(data).some((other) => other.id === id))
    moveCursor(data, { enclosing: [...data.cursor.enclosing, { id, takesCalls }].slice(-ENCLOSING_KEPT) });
  if (insideWork !== undefined) return findCallOrLaunch(data, insideWork)?.id ?? around?.id;
  // A call that was known before its announcement has been through the agent's own permission request.
  return around?.takesCalls && announces && !has(data, TOOL_CALL, key) ? around.id : undefined;
}
