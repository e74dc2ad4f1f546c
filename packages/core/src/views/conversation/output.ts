import type { OutputFacts } from "../../extensions/events.js";
import type { Listeners } from "../../extensions/listeners.js";
import { listenersOf } from "../../extensions/roster.js";
import { textOf } from "../../model/content.js";
import { dig, digText, frozen, isList, NONE } from "../../model/json.js";
import { inputOf } from "../../model/input.js";
import { quoteArgument } from "../../model/shell.js";
import type { AcpState } from "../../state/state.js";
import { isSameList } from "../../state/windows.js";
import { getTerminal, type Terminal } from "../../entities/terminal.js";
import { getToolCall, type ToolCall } from "../../entities/tool-call.js";

/** What a call has put out, in one shape for every agent. */
export interface Output {
  /** From its terminals, its content or its `rawOutput`, without a code fence that the agent put around it. */
  readonly text: string;
  /** The command line that it runs, where the wire says. */
  readonly command: string | null;
  readonly exitCode: number | null;
}

const FENCED = /^(`{3,})[^\n`]*\n/;

/** A text that is one code block and nothing else. `raw` is the same output as the tool gave it, if that was sent. */
function unfence(text: string, raw: string): string {
  const [opening, fence] = FENCED.exec(text) ?? NONE;
  if (!opening || !fence || text === raw) return text;
  const body = text.slice(opening.length - 1).trimEnd();
  if (!body.endsWith(`\n${fence}`)) return text;
  const inner = body.slice(1, -fence.length - 1);
  const isSeveral = body.indexOf(`\n${fence}`) < inner.length && inner !== raw.trimEnd();
  return isSeveral ? text : inner;
}

/** Only the shapes that several agents share: a text, an MCP tool's result, and a process's streams. */
function textOfRaw(raw: unknown): string {
  const blocks = dig(raw, "content") ?? raw;
  if (typeof blocks === "string") return blocks;
  if (isList(blocks)) return joinLines(blocks.map((block) => digText(block, "text")));
  return (
    digText(raw, "output") ??
    digText(raw, "text") ??
    joinLines([digText(raw, "stdout"), digText(raw, "stderr")])
  );
}

/** Texts that each start on a line of their own. Looking at the end of the whole would copy it. */
interface Lines {
  readonly text: string;
  readonly gap: string;
}

const NO_LINES: Lines = { text: "", gap: "" };

function withLines(lines: Lines, text: string | undefined): Lines {
  return text ? { text: lines.text + lines.gap + text, gap: text.endsWith("\n") ? "" : "\n" } : lines;
}

function joinLines(texts: readonly (string | undefined)[]): string {
  return texts.length === 1 ? (texts[0] ?? "") : texts.reduce(withLines, NO_LINES).text;
}

/** By a content's first item: how far it has been read, since a stream can append to it for long. */
const progress = new WeakMap<
  object,
  { content: ToolCall["content"]; context: readonly unknown[]; lines: Lines }
>();

function textOfCall({ content, rawOutput }: ToolCall, input: unknown): string {
  const raw = textOfRaw(rawOutput);
  const [first] = content;
  if (!first) return raw;
  // Agents show what a call is for as its content, until there is a result and sometimes after.
  const said = [dig(input, "description"), dig(input, "prompt")];
  const context = [raw, ...said];
  const before = progress.get(first);
  const goesOn =
    before &&
    isSameList(before.context, context) &&
    before.content.every((item, index) => item === content[index]);
  const lines = content
    .slice(goesOn ? before.content.length : 0)
    .map((item) => digText(item, "content", "resource", "text") ?? textOf([item]))
    .filter((text) => !said.includes(text))
    .map((text) => unfence(text, raw))
    .reduce(withLines, goesOn ? before.lines : NO_LINES);
  progress.set(first, { content, context, lines });
  return lines.text || raw;
}

/** Other tools have a `command` too, such as an editor's `view`. */
function commandIn({ kind, terminalIds }: ToolCall, input: unknown): string | undefined {
  const command = kind === "execute" || terminalIds.length > 0 ? dig(input, "command") : undefined;
  if (typeof command === "string") return command;
  const isArgv = isList(command) && command.every((argument) => typeof argument === "string");
  return isArgv ? command.map(quoteArgument).join(" ") : undefined;
}

function exitCodeIn(raw: unknown): number | null {
  const code = dig(raw, "exitCode") ?? dig(raw, "exit_code");
  return typeof code === "number" ? code : null;
}

/** Of each fact, the first extension's counts. A selector has nowhere to report a hook that fails, so that is skipped. */
function factsOf(call: ToolCall, { describeOutput }: Listeners): OutputFacts {
  const all = describeOutput.map((describe) => {
    try {
      return describe(call);
    } catch {
      return undefined;
    }
  });
  return {
    text: all.find((facts) => typeof facts?.text === "string")?.text,
    command: all.find((facts) => typeof facts?.command === "string")?.command,
    exitCode: all.find((facts) => facts?.exitCode === null || Number.isFinite(facts?.exitCode))?.exitCode,
  };
}

function read(call: ToolCall, terminals: readonly Terminal[], listeners: Listeners): Output {
  const input = inputOf(call);
  const {
    text,
    command = commandIn(call, input),
    exitCode = exitCodeIn(call.rawOutput),
  } = factsOf(call, listeners);
  return {
    text: joinLines(terminals.map(({ output }) => output)) || (text ?? textOfCall(call, input)),
    command: command || joinLines(terminals.map((terminal) => terminal.command ?? "")) || null,
    exitCode: terminals.at(-1)?.exitStatus?.exitCode ?? exitCode,
  };
}

const outputs = new WeakMap<ToolCall, { readonly sources: readonly unknown[]; readonly output: Output }>();

export function isSameOutput(a: Output, b: Output): boolean {
  return a.text === b.text && a.command === b.command && a.exitCode === b.exitCode;
}

export function outputOf(state: AcpState, sessionId: string, call: ToolCall): Output {
  const terminals = call.terminalIds.flatMap((id) => getTerminal(state, sessionId, id) ?? NONE);
  const listeners = listenersOf(state);
  const sources = [listeners, ...terminals];
  const before = outputs.get(call);
  if (before && isSameList(before.sources, sources)) return before.output;
  const now = read(call, terminals, listeners);
  const output = before && isSameOutput(before.output, now) ? before.output : now;
  outputs.set(call, { sources, output });
  return output;
}

/** The output of the newest call with this id, wherever its agent puts that. */
export function getOutput(state: AcpState, sessionId: string, toolCallId: string): Output | undefined {
  const call = getToolCall(state, sessionId, toolCallId);
  return frozen(call && outputOf(state, sessionId, call));
}
