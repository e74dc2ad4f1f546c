import {
  diffsOf,
  getItem,
  getTerminal,
  snapshot,
  textOf,
  type AcpState,
  type ContentBlock,
  type Permission,
  type SessionSnapshot,
  type Task,
  type Terminal,
  type TimelineRow,
  type ToolCall,
  type Turn,
} from "@acp-fold/core";
import { brief, count, indent, shorten, statusWord } from "./format.js";
import type { Line } from "./terminal.js";

const LABEL_WIDTH = 11;
/** Of a tool's output. Messages are shown whole. */
const OUTPUT_LINES = 4;

/** A state as a person reads it: each session's timeline, then the tasks and the diagnostics. */
export function stateLines(state: AcpState): Line[] {
  const { agent, protocolVersion, events, sessions, elicitations, tasks, diagnostics } = snapshot(state);
  const speaker = agent ? `${agent.name} ${agent.version ?? ""}`.trim() : "Unnamed agent";
  const version = protocolVersion ? `ACP v${protocolVersion}` : "ACP version not known";
  return [
    [["bold", speaker], `, ${version}, ${count(events, "event")}`],
    ...sessions.flatMap((session) => sessionLines(state, session)),
    ...section("Tasks", tasks.flatMap(taskLines)),
    ...section(
      "Elicitations",
      elicitations.map(({ status, message }) => [statusWord(status), ` ${shorten(message ?? "")}`]),
    ),
    ...section(
      "Diagnostics",
      diagnostics.map(({ seq, severity, code, message }) => [
        `event ${seq}: `,
        statusWord(severity),
        ` ${code}: ${message}`,
      ]),
    ),
  ];
}

function section(title: string, lines: readonly Line[]): Line[] {
  return lines.length === 0 ? [] : [[], [["bold", title]], ...indent(lines)];
}

/** Lines under one label, which stands in a column of its own. */
function labelled(label: string, lines: readonly Line[]): Line[] {
  return lines.map((line, index) => [["dim", (index === 0 ? label : "").padEnd(LABEL_WIDTH)], ...line]);
}

function textLines(text: string | null): Line[] {
  return text
    ? text
        .replace(/^[\r\n]+/, "")
        .trimEnd()
        .split(/\r?\n/)
        .map((line) => [line.replaceAll("\t", "    ")])
    : [];
}

function outputLines(text: string | null): Line[] {
  const lines = textLines(text);
  const shown = lines.slice(0, OUTPUT_LINES).map((line): Line => [shorten(line.join(""))]);
  const hidden = lines.length - shown.length;
  return hidden > 0 ? [...shown, [["dim", `… ${count(hidden, "more line")}`]]] : shown;
}

function contentLines(content: readonly ContentBlock[]): Line[] {
  return content.flatMap((block): Line[] => {
    if (block.type === "text") return textLines(block.text ?? "");
    return [
      [["dim", typeof block.uri === "string" ? `[${block.type} ${shorten(block.uri)}]` : `[${block.type}]`]],
    ];
  });
}

function sessionLines(state: AcpState, session: SessionSnapshot): Line[] {
  const { id, title, activity, parentId, cwd, modeId, usage, timeline, turns } = session;
  const facts = [
    parentId !== null && `child of ${parentId}`,
    cwd,
    modeId !== null && `mode ${modeId}`,
    usage && `${usage.used.toLocaleString("en")} of ${count(usage.size, "token")}`,
    session.closed && "closed",
    session.replaying && "replaying",
  ].filter(Boolean);
  const inCalls = new Set(session.toolCalls.flatMap((call) => call.terminalIds));
  const rows = timeline.flatMap((row, index): Line[] => {
    const turn = row.turn !== null && row.turn !== timeline[index + 1]?.turn ? turns[row.turn] : undefined;
    return [...rowLines(state, id, row), ...(turn ? turnEndLines(turn) : [])];
  });
  return [
    [],
    [["bold", `Session ${id}`], title === null ? " " : ` ${brief(title)} `, statusWord(activity)],
    ...indent([
      ...(facts.length > 0 ? [[["dim", facts.join(", ")]] as const] : []),
      ...rows,
      ...session.pendingPrompts.flatMap(({ content }) => labelled("queued", contentLines(content))),
      ...session.terminals.filter((terminal) => !inCalls.has(terminal.id)).flatMap(terminalLines),
      ...session.permissions.flatMap(permissionLines),
      ...session.notices.flatMap((notice) =>
        labelled("notice", [[statusWord(notice.severity), ` ${notice.title}`]]),
      ),
      ...session.orphans.flatMap(({ update }) => labelled("orphan", [[brief(update)]])),
    ]),
  ];
}

function rowLines(state: AcpState, sessionId: string, { type, key }: TimelineRow): Line[] {
  switch (type) {
    case "message": {
      const message = getItem(state, sessionId, { type, key });
      return message ? labelled(message.role, contentLines(message.content)) : [];
    }
    case "toolCall": {
      const call = getItem(state, sessionId, { type, key });
      return call ? labelled("call", callLines(state, sessionId, call)) : [];
    }
    case "plan": {
      const plan = getItem(state, sessionId, { type, key });
      const entries =
        plan?.entries.map(({ status, content }): Line => [statusWord(status), ` ${content}`]) ?? [];
      return labelled("plan", [...entries, ...textLines(plan?.content ?? plan?.path ?? null)]);
    }
    case "task": {
      const task = getItem(state, sessionId, { type, key });
      return task ? labelled("task", [headline(task)]) : [];
    }
    case "compaction": {
      const compaction = getItem(state, sessionId, { type, key });
      return compaction
        ? labelled(type, [[statusWord(compaction.status)], ...outputLines(textOf(compaction.summary))])
        : [];
    }
  }
}

function headline({ status, title, id }: ToolCall | Task, note?: string): Line {
  return [
    statusWord(status),
    ` ${shorten(title ?? "(no title)")} `,
    ["dim", `(${note ? `${note}, ` : ""}${id})`],
  ];
}

function callLines(state: AcpState, sessionId: string, call: ToolCall): Line[] {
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
    ...terminals.flatMap(terminalLines),
  ];
}

function terminalLines({ id, command, output, exitStatus }: Terminal): Line[] {
  const exit = exitStatus
    ? `exit ${exitStatus.signal ?? exitStatus.exitCode ?? "status not known"}`
    : "no exit yet";
  return labelled("terminal", [[`${shorten(command ?? id)} `, ["dim", `(${exit})`]], ...outputLines(output)]);
}

function permissionLines({ status, title, optionId }: Permission): Line[] {
  const answer = optionId === null ? "" : ` ${optionId}`;
  return labelled("permission", [[statusWord(status), `${answer}: ${shorten(title ?? "(no title)")}`]]);
}

function turnEndLines({ stopReason, error }: Turn): Line[] {
  if (stopReason === null) return [];
  return labelled("turn ended", [[["dim", error ? `${stopReason} ${brief(error)}` : stopReason]]]);
}

function taskLines(task: Task): Line[] {
  const { source, workState, runs, delivery, follows } = task;
  const facts = [
    workState,
    count(runs.length, "run"),
    delivery && `delivery ${delivery}`,
    follows && `follows ${follows}`,
  ];
  return [
    headline(task, source),
    ...indent([[["dim", facts.filter(Boolean).join(", ")]], ...labelled("result", outputLines(task.result))]),
  ];
}
