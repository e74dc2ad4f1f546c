import {
  defineExtension,
  dig,
  digList,
  digText,
  getSession,
  isUnfinished,
  isObject,
  listSessions,
  type ExtensionContext,
  type ToolCallEvent,
} from "../../toolkit.js";
import { reportChild } from "../shared/child.js";

/** A call or a request that starts subagents, which will be listed under these names. */
interface Launch {
  sessionId: string;
  toolCallId: string | null;
  names: unknown[];
}

/** The list names no session, so this is kept for the connection. */
interface Data {
  launches?: Launch[];
  /** The sessions that were working in the last list. */
  working?: string[];
}

const LAUNCHES_KEPT = 32;

/** Without names, the launch is over. */
function noteLaunch(
  { draftOf, sessionId }: ExtensionContext<Data>,
  toolCallId: string | null,
  names: unknown[],
): void {
  if (sessionId === null) return;
  const draft = draftOf(null);
  const others = (draft.launches ?? []).filter(
    (launch) => toolCallId === null || launch.toolCallId !== toolCallId || launch.sessionId !== sessionId,
  );
  draft.launches = (names.length > 0 ? [...others, { sessionId, toolCallId, names }] : others).slice(
    -LAUNCHES_KEPT,
  );
}

/** The only session that can have started a subagent, if there is just one. */
function soleParent(
  state: ExtensionContext["state"],
  listed: ReadonlyMap<unknown, unknown>,
): string | undefined {
  const roots = listSessions(state).filter(
    ({ id, parentId, closed }) => parentId === null && !closed && !listed.has(id),
  );
  const busy = roots.filter(({ activity }) => activity === "running");
  return [busy, roots].find(({ length }) => length === 1)?.[0]?.id;
}

/** Older builds have no `_meta`, and name a tool only in the announcement that comes before its call. */
function isTool({ call: { name, title, meta } }: ToolCallEvent, tool: string, usualTitle: string): boolean {
  return meta ? dig(meta, "kiro", "toolName") === tool : name === tool || title === usualTitle;
}

/** The subagents of Kiro's first engine. Each has a session, and only a list of them all says that it exists. */
export const kiroCrews = defineExtension<Data>({
  name: "built-in:kiro-crews",
  on: {
    "_session/spawn": ({ params: { name, task } }, context) =>
      name && task && noteLaunch(context, null, [name]),

    "_kiro.dev/subagent/list_update"({ params }, context) {
      const { state } = context;
      const draft = context.draftOf(null);
      const wasWorking = new Set(draft.working);
      const listed = new Map(
        digList(params, "subagents").map((entry) => [digText(entry, "sessionId"), entry]),
      );
      const working: string[] = [];
      for (const id of new Set([...listed.keys(), ...wasWorking])) {
        if (id === undefined) continue;
        const entry = listed.get(id);
        const title = digText(entry, "sessionName");
        const isWorking = dig(entry, "status", "type") === "working";
        const knownParent = getSession(state, id)?.parentId;
        const launch = knownParent
          ? undefined
          : draft.launches?.findLast(({ names }) => names.includes(title));
        const parentId =
          knownParent ??
          digText(entry, "parentSessionId") ??
          launch?.sessionId ??
          (title && soleParent(state, listed));
        if (!parentId || !getSession(state, parentId)) continue;
        if (isWorking) working.push(id);
        // An end says nothing of success. A task that its summary has settled stays so.
        if (!knownParent || isWorking !== wasWorking.has(id))
          reportChild(context, parentId, id, {
            title,
            toolCallId: launch?.toolCallId,
            status: isWorking ? "running" : "unknown",
          });
      }
      if (working.length + wasWorking.size > 0) draft.working = working;
    },
  },

  words: {
    onToolCall: {
      keys: ["stages", "taskResult"],
      when: ({ call: { rawInput } }) =>
        isObject(rawInput) && (rawInput["stages"] ?? rawInput["taskResult"]) !== undefined,
      handle(event, context) {
        const { id, rawInput, reportedStatus } = event.call;
        const child = getSession(context.state, context.sessionId ?? "");
        if (isTool(event, "subagent", "Spawning agent crew"))
          noteLaunch(
            context,
            id,
            isUnfinished({ status: reportedStatus })
              ? digList(rawInput, "stages").map((stage) => dig(stage, "name"))
              : [],
          );
        else if (isTool(event, "summary", "Summarizing") && reportedStatus === "completed" && child?.parentId)
          context.task(
            { id: child.id, status: "completed", result: digText(rawInput, "taskResult") },
            child.parentId,
          );
      },
    },
  },
});
