import {
  diffsOf,
  getTerminal,
  textOf,
  type AcpState,
  type Task,
  type Terminal,
  type ToolCall,
} from "@acp-fold/core";
import { brief, shorten, statusWord } from "../format.js";
import type { Line } from "../terminal.js";
import { labelled, outputLines, type Lines } from "./layout.js";

export function headline({ status, title, id }: ToolCall | Task, note?: string): Line {
  return [
    statusWord(status),
    ` ${shorten(title ?? "(no title)")} `,
    ["dim", `(${note ? `${note}, ` : ""}${id})`],
  ];
}

export function callLines(state: AcpState, sessionId: string, call: ToolCall): Line[] {
  const terminals = call.terminalIds.flatMap((id) => getTerminal(state, sessionId, id) ?? []);
  const text = textOf(call.content);
  const hasOtherOutput =
    text === "" && terminals.every(({ output }) => output === "") && call.rawOutput !== null;
  const diffs = diffsOf(call).map(({ operation, path }): Line => [`${operation} ${path}`]);
  return [
    headline(call, call.kind),
    ...labelled("inside", call.parentId === null ? [] : [[call.parentId]]),
    ...labelled("input", call.rawInput === null ? [] : [[brief(call.rawInput)]]),
    ...labelled("output", hasOtherOutput ? [[brief(call.rawOutput)]] : outputLines(text)),
    ...labelled("diff", diffs),
    ...terminals.flatMap((terminal) => [...terminalLines(terminal)]),
  ];
}

export function terminalLines({ id, command, output, exitStatus }: Terminal): Lines {
  const exit = exitStatus
    ? `exit ${exitStatus.signal ?? exitStatus.exitCode ?? "status not known"}`
    : "no exit yet";
  return labelled("terminal", [[`${shorten(command ?? id)} `, ["dim", `(${exit})`]], ...outputLines(output)]);
}
