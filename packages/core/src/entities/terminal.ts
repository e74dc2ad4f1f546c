import { frozen } from "../model/json.js";
import { count, flag, nullable, number, struct, text, type Schema } from "../model/schemas.js";
import { controls } from "../model/value-schemas.js";
import { field, ID, listOf, META, orNull } from "../model/shape.js";
import { defineEntity, type EntityOf } from "../state/kind.js";
import { all, find } from "../state/lists.js";
import { dataOf, type AcpState } from "../state/state.js";

/** How a terminal's process ended. Both fields are `null` when the agent does not know. */
export interface ExitStatus {
  readonly exitCode: number | null;
  readonly signal: string | null;
}

export const exitStatus: Schema<ExitStatus> = struct({
  exitCode: nullable(number),
  signal: nullable(text),
});
const size: Schema<{ readonly cols: number; readonly rows: number }> = struct({
  cols: number,
  rows: number,
});

export const TERMINAL = defineEntity({
  type: "terminal",
  list: "terminals",
  scope: "history",
  nulls: "clear",
  fields: {
    /** The agent's `terminalId`, or one such as `id@1` once a later terminal has taken that. */
    id: ID,
    /** The command line. An argument that a shell would split is in quotes. */
    command: orNull(text, { wire: "command" }),
    /** The program and its arguments, where the agent gave them apart. */
    argv: listOf(text, { since: 2 }),
    cwd: orNull(text, { wire: "cwd" }),
    /** Decoded text, also where a character spans chunks. */
    output: field(text, ""),
    /** `null` while it runs, whatever its call's status. After a kill or a release it has two `null`s, until the client says more. */
    exitStatus: orNull(exitStatus),
    size: orNull(size, { wire: "size" }),
    capabilities: orNull(controls, { wire: "capabilities" }),
    meta: META,
    /** A cancel or a kill has been asked for, and has not been refused. */
    cancelRequested: field(flag, false, { since: 2 }),
    /** The start of its output is missing. */
    truncated: field(flag, false),
    /** How many characters before `output` were dropped at the limit. */
    droppedChars: field(count, 0),
    /** Rises when `output` is replaced. While it stays the same, a widget can append. */
    epoch: field(count, 0, { compared: false }),
  },
  facts: {
    /** The bytes of an incomplete character. */
    partialCharacter: field(text, ""),
    /** It is from before a replay, which has sent this many characters of its output again. */
    retold: orNull(count),
    /** Its output comes from `terminal.output` host messages. */
    isFed: field(flag, false),
    /** How many turns there were when it started, and how many terminals had its id before. */
    turns: field(count, 0),
    earlierUses: field(count, 0),
    /** The keys of the calls that named it before another did. */
    earlierCalls: listOf(text),
  },
  keyOf: ({ id }) => id,
  copy: (terminal) => ({
    id: terminal.id,
    command: terminal.command,
    argv: terminal.argv,
    cwd: terminal.cwd,
    output: terminal.output,
    exitStatus: terminal.exitStatus,
    size: terminal.size,
    capabilities: terminal.capabilities,
    meta: terminal.meta,
    cancelRequested: terminal.cancelRequested,
    truncated: terminal.truncated,
    droppedChars: terminal.droppedChars,
    epoch: terminal.epoch,
  }),
});

/** A command and its decoded output. */
export interface Terminal extends EntityOf<typeof TERMINAL> {}

/** A terminal of a call's `terminalIds`, or the newest with an agent's id. */
export function getTerminal(state: AcpState, sessionId: string, id: string): Terminal | undefined {
  return frozen(find(dataOf(state, sessionId), TERMINAL, id));
}

/** A session's terminals. */
export function listTerminals(state: AcpState, sessionId: string): readonly Terminal[] {
  return all(dataOf(state, sessionId), TERMINAL);
}
