import {
  getItem,
  getSession,
  getTerminal,
  listTimeline,
  listTurns,
  type AcpEvent,
  type AcpState,
  type TimelineRow,
} from "../../../src/index.js";
import { update } from "../../wire.js";

/** The ways in which agents' replays differ. */
export interface Style {
  newIds: boolean;
  /** It leaves out thoughts, plans and what happened inside calls. */
  isPoor: boolean;
  /** It sends each message in pieces of this many characters. */
  chunk: number;
}

const KINDS = {
  user: "user_message",
  agent: "agent_message",
  thought: "agent_thought",
  session: "session_message",
};

export const isPrompt = (state: AcpState, sessionId: string, row: TimelineRow) => {
  const message = row.type === "message" ? getItem(state, sessionId, row) : undefined;
  return message?.role === "user" && message.parentId === null;
};

/** What an agent that has stored these rows sends to replay them. */
export function retell(
  state: AcpState,
  sessionId: string,
  rows: readonly TimelineRow[],
  style: Style,
): AcpEvent[] {
  const isV2 = state.connection.protocolVersion === 2;
  const to = getSession(state, sessionId)?.parentId && style.newIds ? `new ${sessionId}` : sessionId;
  const send = (kind: string, fields: object) => update(kind, fields, to);
  return rows.flatMap((row): AcpEvent[] => {
    if (row.type === "message") {
      const { role, id, content, parentId } = getItem(state, sessionId, row)!;
      if (style.isPoor && (role === "thought" || parentId !== null)) return [];
      const messageId =
        style.newIds || (id === null && role === "user") ? `new ${row.key}` : (id ?? undefined);
      const _meta = parentId === null ? undefined : { claudeCode: { parentToolUseId: parentId } };
      const pieces = content.flatMap((block) =>
        block.type === "text" && role !== "user"
          ? (block.text.match(new RegExp(`[^]{1,${style.chunk}}`, "gu")) ?? []).map((text) => ({
              ...block,
              text,
            }))
          : [block],
      );
      const opening = isV2 && messageId ? [send(KINDS[role], { messageId, content: [] })] : [];
      const id2 = isV2 ? (messageId ?? `new ${row.key}`) : messageId;
      return [
        ...opening,
        ...pieces.map((piece) => send(`${KINDS[role]}_chunk`, { messageId: id2, content: piece, _meta })),
      ];
    }
    if (row.type === "toolCall") {
      const { id, title, kind, rawInput, content, reportedStatus, parentId, terminalIds } = getItem(
        state,
        sessionId,
        row,
      )!;
      if (style.isPoor && parentId !== null) return [];
      const toolCallId = style.newIds ? `new ${row.key}` : id;
      const terminals = (isV2 ? terminalIds : []).flatMap((terminalId) => {
        const { output = "", exitStatus = null } = getTerminal(state, sessionId, terminalId) ?? {};
        const data = Buffer.from(output).toString("base64");
        return getTerminal(state, sessionId, terminalId)
          ? send("terminal_update", { terminalId, output: { data }, exitStatus })
          : [];
      });
      return [
        ...terminals,
        send(isV2 ? "tool_call_update" : "tool_call", { toolCallId, title, kind, rawInput }),
        send("tool_call_update", {
          toolCallId,
          status: reportedStatus,
          content: style.isPoor ? [] : content,
        }),
      ];
    }
    if (row.type === "plan") {
      const { entries, id, type, content } = getItem(state, sessionId, row)!;
      const planId = id.split("@")[0];
      if (style.isPoor) return [];
      return [
        isV2 || type !== "items"
          ? send("plan_update", { plan: { type, planId, entries, content } })
          : send("plan", { entries }),
      ];
    }
    const task = row.type === "task" ? getItem(state, sessionId, row) : undefined;
    const childId = task?.follows === null ? task.childId : null;
    if (childId === null || getSession(state, childId)?.parentId !== sessionId) return [];
    const announce = (fields: object) =>
      send("subagent_update", {
        sessionId: style.newIds ? `new ${childId}` : childId,
        title: task!.title,
        state: fields,
      });
    const turns = listTurns(state, childId);
    return turns.flatMap(({ stopReason }, index) => [
      announce({ state: "running" }),
      ...retell(
        state,
        childId,
        listTimeline(state, childId).filter(({ turn }) => (turn ?? turns.length - 1) === index),
        style,
      ),
      ...(stopReason === null ? [] : [announce({ state: "idle", stopReason })]),
    ]);
  });
}
