import { isReplayed } from "../../editing/timeline.js";
import type { OpenSession } from "../../editing/transaction.js";
import { findToolCall, TOOL_CALL, type StoredToolCall } from "../../entities/tool-call.js";
import type { CallFacts } from "../../extensions/events.js";
import { isUnfinished } from "../../model/status.js";
import { factsOf, keyBy, setAlias, setFacts } from "../../state/facts.js";
import { all, countOf, find, has } from "../../state/lists.js";

// For agents whose subagents work in the parent's session, and do not name the call that started them.

/** With more subagents than this at once, one more makes their output no easier to tell apart. */
const ENCLOSING_KEPT = 16;

/** The call with this id, or the one that started the work with this id. */
export function findCallOrLaunch(data: OpenSession, id: string): StoredToolCall | undefined {
  const key = keyBy(data, TOOL_CALL.aliases.work, id);
  return findToolCall(data, id) ?? (key === undefined ? undefined : find(data, TOOL_CALL, key));
}

const ENCLOSING = TOOL_CALL.aliases.enclosing;

/** The call that unmarked output belongs to. Of two that run at once, the wire does not say which. */
export function enclosingCall(data: OpenSession): StoredToolCall | undefined {
  if (countOf(data, ENCLOSING) === 0) return undefined;
  const running = all(data, ENCLOSING).flatMap(({ name, owner }) => {
    const call = find(data, TOOL_CALL, owner);
    if (call && isUnfinished(call)) return call;
    setAlias(data, ENCLOSING, name, undefined);
    return [];
  });
  return running.length === 1 ? running[0] : undefined;
}

/** Notes what a call has started, and gives the id of the call that it runs inside, where that follows. */
export function placeCall(
  data: OpenSession,
  call: StoredToolCall,
  { workId, insideWork, encloses }: CallFacts,
  announces: boolean,
): string | undefined {
  const { id, key } = call;
  if (workId !== undefined)
    for (const work of [workId].flat()) setAlias(data, TOOL_CALL.aliases.work, work, key);
  const running = call.parentId === null || encloses ? enclosingCall(data) : undefined;
  const around = encloses ? undefined : running;
  if (
    encloses &&
    isUnfinished(call) &&
    keyBy(data, ENCLOSING, id) !== key &&
    countOf(data, ENCLOSING) < ENCLOSING_KEPT
  ) {
    setAlias(data, ENCLOSING, id, key);
    // A replay announces a message's calls together, so there a call's neighbours are not its children.
    setFacts(data, TOOL_CALL.facts, key, { takesCalls: encloses === "all" && !isReplayed(data) });
  }
  if (insideWork !== undefined) return findCallOrLaunch(data, insideWork)?.id ?? around?.id;
  // A call that was known before its announcement has been through the agent's own permission request.
  const takesCalls = around && factsOf(data, TOOL_CALL.facts, around.key).takesCalls;
  return takesCalls && announces && !has(data, TOOL_CALL, key) ? around.id : undefined;
}
