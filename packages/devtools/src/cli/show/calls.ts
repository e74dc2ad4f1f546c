import {
  diffsOf,
  getOutput,
  getTerminal,
  getToolCall,
  textOf,
  type AcpState,
  type Task,
  type Terminal,
  type ToolCall,
} from "@acp-fold/core";
import { parseExactly } from "@acp-fold/core/recording";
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
  // An id that came again stands for its newest call.
  const isNewest = getToolCall(state, sessionId, call.id)?.key === call.key;
  const isInTerminals = terminals.some(({ output }) => output !== "");
  const output = isNewest && !isInTerminals ? getOutput(state, sessionId, call.id) : undefined;
  const text = output?.text ?? textOf(call.content);
  const hasOtherOutput = text === "" && !isInTerminals && call.rawOutput !== null;
  const diffs = diffsOf(call).map(({ operation, path }): Line => [`${operation} ${path}`]);
  return [
    headline(call, call.kind),
    ...labelled("inside", call.parentId === null ? [] : [[call.parentId]]),
    ...labelled("input", call.rawInput === null ? [] : [[brief(parsed(call.rawInput))]]),
    ...labelled("output", hasOtherOutput ? [[brief(parsed(call.rawOutput))]] : outputLines(text)),
    ...labelled("exit", output?.exitCode ? [[String(output.exitCode)]] : []),
    ...labelled("diff", diffs),
    ...terminals.flatMap((terminal) => [...terminalLines(terminal)]),
  ];
}

/** Some agents send an object as its JSON text. */
function parsed(raw: unknown): unknown {
  if (typeof raw !== "string" || !/^\s*[{[]/.test(raw)) return raw;
  try {
    return parseExactly(raw);
  } catch {
    return raw;
  }
}

export function terminalLines({ id, command, output, exitStatus }: Terminal): Lines {
  const exit = exitStatus
    ? `exit ${exitStatus.signal ?? exitStatus.exitCode ?? "status not known"}`
    : "no exit yet";
  return labelled("terminal", [[`${shorten(command ?? id)} `, ["dim", `(${exit})`]], ...outputLines(output)]);
}
