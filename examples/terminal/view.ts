import { styleText } from "node:util";
import { listTranscript, textOf, type AcpState, type ListWindow, type TranscriptItem } from "@acp-fold/core";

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

function drawItem(item: TranscriptItem): string[] {
  const { type, value, children } = item;
  const inside = (): string[] => children.flatMap(drawItem).map((line) => `  ${line}`);
  switch (type) {
    case "message": {
      const text = inert(textOf(value.content));
      if (value.role === "user") return ["", styleText("cyan", `> ${text}`)];
      return [value.role === "thought" ? styleText("gray", text) : text];
    }
    case "toolCall":
      return [heading(value.status, value.title ?? value.kind), ...inside(), ...tail(item.output.text)];
    case "task":
      return [
        heading(value.status, `Task: ${value.title ?? value.id}`),
        ...(value.result === null ? inside() : tail(value.result)),
      ];
    case "plan":
      return value.entries.map(({ status, content }) => heading(status, content));
    case "notice":
      return [styleText("yellow", `! ${inert(value.title)}`)];
    default:
      return [];
  }
}

/** The conversation, as lines. Nothing here depends on the protocol version or on the agent. */
export function drawSession(state: AcpState, sessionId: string, window?: ListWindow): string[] {
  return listTranscript(state, sessionId, window).flatMap(({ items, error }) => [
    ...items.flatMap(drawItem),
    ...(error ? [styleText("red", inert(error.message))] : []),
  ]);
}
