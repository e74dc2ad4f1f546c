import {
  getItem,
  textOf,
  type AcpState,
  type Message,
  type Permission,
  type SessionSnapshot,
  type TimelineRow,
  type Turn,
  type Usage,
} from "@acp-fold/core";
import { brief, count, indent, shorten, statusWord } from "../format.js";
import type { Line } from "../terminal.js";
import { callLines, headline, terminalLines } from "./calls.js";
import {
  contentLines,
  errorLines,
  extensionLines,
  factLines,
  isUsers,
  labelled,
  outputLines,
  textLines,
  type Lines,
} from "./layout.js";

export function* sessionLines(state: AcpState, session: SessionSnapshot): Lines {
  const { id, title, activity } = session;
  yield [];
  yield [["bold", `Session ${id}`], title === null ? " " : ` ${brief(title)} `, statusWord(activity)];
  yield* indent(bodyLines(state, session));
}

function* bodyLines(state: AcpState, session: SessionSnapshot): Lines {
  const { id, parentId, cwd, modeId, modelId, usage, timeline, turns } = session;
  yield* factLines([
    parentId !== null && `child of ${parentId}`,
    session.forkedFrom !== null && `fork of ${session.forkedFrom}`,
    cwd,
    modeId !== null && `mode ${modeId}`,
    modelId !== null && `model ${modelId}`,
    usage && contextOf(usage),
    usage?.cost &&
      `${usage.cost.amount.toLocaleString("en", { maximumSignificantDigits: 4 })} ${usage.cost.currency}`,
    session.closed && "closed",
    session.replaying && "replaying",
  ]);
  yield* errorLines(session.error);
  // A prompt that is answered out of order has its rows among those of another turn.
  const lastRows = new Map(timeline.map((row) => [row.turn, row]));
  for (const row of timeline) {
    yield* rowLines(state, id, row);
    const turn = row.turn !== null && row === lastRows.get(row.turn) ? turns[row.turn] : undefined;
    if (turn) yield* turnEndLines(turn);
  }
  for (const { content } of session.pendingPrompts) yield* labelled("queued", contentLines(content));
  for (const { content, error } of session.rejectedPrompts) {
    const reason: Line[] = error ? [[["dim", brief(error)]]] : [];
    yield* labelled("refused", [...outputLines(textOf(content)), ...reason]);
  }
  const inCalls = new Set(session.toolCalls.flatMap((call) => call.terminalIds));
  for (const terminal of session.terminals) if (!inCalls.has(terminal.id)) yield* terminalLines(terminal);
  for (const permission of session.permissions) yield* permissionLines(permission);
  for (const { severity, title } of session.notices)
    yield* labelled("notice", [[statusWord(severity), ` ${title}`]]);
  for (const { update } of session.orphans) yield* labelled("orphan", [[brief(update)]]);
  for (const data of session.extensions.filter(isUsers)) yield* labelled("extension", extensionLines(data));
}

/** Some agents give only a percentage, or no size. */
function contextOf({ used, size, percent }: Usage): string | false {
  if (size > 0) return `${used.toLocaleString("en")} of ${count(size, "token")}`;
  return percent === null ? used > 0 && count(used, "token") : `${Math.round(percent)}% of the context`;
}

function* messageLines({ parentId, content }: Message): Lines {
  if (parentId !== null) yield [["dim", `(inside ${parentId})`]];
  yield* contentLines(content);
}

function rowLines(state: AcpState, sessionId: string, { type, key }: TimelineRow): Lines {
  switch (type) {
    case "message": {
      const message = getItem(state, sessionId, { type, key });
      return message ? labelled(message.role, messageLines(message)) : [];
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

function permissionLines({ status, title, optionId }: Permission): Lines {
  const answer = optionId === null ? "" : ` ${optionId}`;
  return labelled("permission", [[statusWord(status), `${answer}: ${shorten(title ?? "(no title)")}`]]);
}

function turnEndLines({ stopReason, error, cancelled, rejected }: Turn): Lines {
  if (stopReason === null) return [];
  return labelled(
    "turn ended",
    factLines([
      error ? `${stopReason} ${brief(error)}` : stopReason,
      cancelled && stopReason !== "cancelled" && "cancelled",
      rejected && "refused",
    ]),
  );
}
