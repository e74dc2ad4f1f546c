import { styleText } from "node:util";
import {
  getItem,
  getSession,
  getTerminal,
  listConversation,
  textOf,
  type AcpState,
  type ConversationRow,
  type Exchange,
  type ListWindow,
} from "@acp-fold/core";

const MARKS = new Map([
  ["completed", styleText("green", "✓")],
  ["failed", styleText("red", "✗")],
  ["cancelled", styleText("gray", "⊘")],
  ["in_progress", styleText("yellow", "●")],
  ["running", styleText("yellow", "●")],
]);

/** An agent's text must not move the cursor or retitle the window, so control characters are replaced. */
export function inert(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(/[^\P{Cc}\n\t]/gu, "�");
}

function heading(status: string, title: string): string {
  return `${MARKS.get(status) ?? "○"} ${styleText("bold", inert(title))} ${styleText("gray", inert(status))}`;
}

function tail(output: string): string[] {
  if (output === "") return [];
  const lines = inert(output.slice(-1000)).trimEnd().split("\n");
  return lines.slice(-3).map((line) => styleText("gray", `  ${line}`));
}

function drawRow(state: AcpState, sessionId: string, row: ConversationRow): string[] {
  switch (row.type) {
    case "message": {
      const message = getItem(state, sessionId, row);
      if (!message) return [];
      const text = inert(textOf(message.content));
      if (message.role === "user") return ["", styleText("cyan", `> ${text}`)];
      return [message.role === "thought" ? styleText("gray", text) : text];
    }
    case "toolCall": {
      const call = getItem(state, sessionId, row);
      if (!call) return [];
      const output = call.terminalIds.map((id) => getTerminal(state, sessionId, id)?.output ?? "").join("");
      return [heading(call.status, call.title ?? call.kind), ...tail(output || textOf(call.content))];
    }
    case "task": {
      const task = getItem(state, sessionId, row);
      if (!task) return [];
      const child =
        task.result === null && task.childId !== null ? getSession(state, task.childId) : undefined;
      const work = child?.parentId === sessionId ? drawSession(state, child.id) : [];
      const body = [...work.map((line) => `  ${line}`), ...tail(task.result ?? "")];
      return [heading(task.status, `Task: ${task.title ?? task.id}`), ...body];
    }
    case "plan":
      return (getItem(state, sessionId, row)?.entries ?? []).map(({ status, content }) =>
        heading(status, content),
      );
    case "notice":
      return [styleText("yellow", `! ${inert(getItem(state, sessionId, row)?.title ?? "")}`)];
    default:
      return [];
  }
}

/** The conversation, as lines. Nothing here depends on the protocol version or on the agent. */
export function drawSession(state: AcpState, sessionId: string, window?: ListWindow): string[] {
  return listConversation(state, sessionId, window).flatMap(({ rows, error }) => [
    ...rows.flatMap((row) => drawRow(state, sessionId, row)),
    ...drawError(error),
  ]);
}

function drawError(error: Exchange["error"]): string[] {
  const message = error?.["message"];
  return typeof message === "string" ? [styleText("red", inert(message))] : [];
}
