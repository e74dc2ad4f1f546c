import { edit } from "../../editing/editor.js";
import { mapEdit, replaceWith } from "../../editing/edits.js";
import {
  inSession,
  type MethodHandler,
  type MethodHandlers,
  type UpdateHandlers,
} from "../../editing/handlers.js";
import type { Report } from "../../editing/report.js";
import { hasSession, notesOf, openSession, setNotes } from "../../editing/sessions.js";
import { isFromEarlierProcess } from "../../editing/timeline.js";
import { diagnose, type OpenSession, type Transaction } from "../../editing/transaction.js";
import { TERMINAL } from "../../entities/terminal.js";
import { TOOL_CALL } from "../../entities/tool-call.js";
import { quote } from "../../model/diagnostics.js";
import type { HostMessage } from "../../model/events.js";
import { NONE } from "../../model/json.js";
import { flag, number, text } from "../../model/schemas.js";
import { quoteArgument } from "../../model/shell.js";
import { factsOf, keyBy, setFacts } from "../../state/facts.js";
import { OPEN_REQUESTS, type OpenRequest } from "../../state/ledgers.js";
import { all, find } from "../../state/lists.js";
import { decodeOutputChunk, decodeTerminal, editExitStatus, type TerminalChange } from "./decode.js";
import { patchTerminal, reportTerminal } from "./fold.js";
import { renewTerminal } from "./uses.js";

export const updates: UpdateHandlers = {
  terminal_update: inSession(decodeTerminal, reportTerminal),
  terminal_output_chunk: inSession(decodeOutputChunk, reportTerminal),
};

const keepId: MethodHandler["request"] = (_, { params }) => ({
  terminalId: params.optional("terminalId", text) ?? null,
});

/** The client's answer about a terminal that it runs for the agent. */
function answers(
  decode: (result: Report, isFed: boolean) => Omit<TerminalChange, "id">,
): MethodHandler["result"] {
  return (tx, result, { kept, data }) => {
    const id = kept.optional("terminalId", text) ?? result.required("terminalId", text);
    if (data) patchTerminal(tx, data, { id, ...decode(result, factsOf(data, TERMINAL.facts, id).isFed) });
  };
}

function noteCancel(tx: Transaction, data: OpenSession, id: string, isAsked: boolean): void {
  if (edit(tx, data, TERMINAL, id)?.set("cancelRequested", isAsked, "cancel-asked").save()) return;
  const others = notesOf(data).cancelledTerminals.filter((other) => other !== id);
  setNotes(data, { cancelledTerminals: isAsked ? [...others, id] : others });
}

/** Both a kill and a release end a command that still runs. The client may say later how it ended. */
const kills: MethodHandler = {
  request: keepId,
  result(tx, _, { kept, data }) {
    const id = kept.optional("terminalId", text);
    if (!data || id === undefined || find(data, TERMINAL, id)?.exitStatus !== null) return;
    noteCancel(tx, data, id, true);
    const exitStatus = replaceWith({ exitCode: null, signal: null }, "terminal-killed");
    patchTerminal(tx, data, { id, fields: { exitStatus } });
  },
};

const KEEPS_FED = { op: "keep", sent: null, rule: "output-fed" } as const;

/** Whether output is that of a terminal which is being created, under the id of one that is over. */
function isFedEarly(tx: Transaction, data: OpenSession, id: string): boolean {
  const call = keyBy(data, TOOL_CALL.aliases.terminal, id) ?? "";
  const isOver = find(data, TERMINAL, id)?.exitStatus || isFromEarlierProcess(data, "toolCall", call);
  const creates = ({ method, sessionId }: OpenRequest): boolean =>
    method === "terminal/create" && sessionId === data.id;
  return !!isOver && all(tx.state, OPEN_REQUESTS).some(creates);
}

export function feedTerminal(
  tx: Transaction,
  message: Extract<HostMessage, { type: "terminal.output" }>,
): void {
  const { sessionId, terminalId: id, output, exitStatus: exit } = message;
  // A command may outlive its session, and must not bring that back.
  if (!hasSession(tx, sessionId)) {
    const problem = `terminal.output was not applied, because the state has no session ${quote(sessionId)}.`;
    return diagnose(tx, "invalid-event", problem, problem);
  }
  const data = openSession(tx, sessionId);
  const exitStatus = exit && replaceWith({ exitCode: exit.exitCode ?? null, signal: exit.signal ?? null });
  const fields = exitStatus ? { exitStatus } : {};
  if (output === undefined) return patchTerminal(tx, data, { id, fields });
  if (isFedEarly(tx, data, id)) renewTerminal(tx, data, id, false);
  // The first piece is the start of the output, which the agent may have asked for already.
  const restarts = !factsOf(data, TERMINAL.facts, id).isFed && find(data, TERMINAL, id)?.output;
  const piece = { text: output };
  patchTerminal(
    tx,
    data,
    restarts ? { id, fields, output: replaceWith(piece) } : { id, fields, added: piece },
  );
  setFacts(data, TERMINAL.facts, id, { isFed: true });
}

export const methods: MethodHandlers = {
  "terminal/create": {
    request(_, { params }) {
      // Without arguments the command is often a whole shell line, so it is never quoted.
      const program = params.optional("command", text) ?? "";
      const args = params.optionalList("args", text) ?? NONE;
      const command = [program, ...args.map(quoteArgument)].join(" ");
      return { command, argv: [program, ...args], cwd: params.optional("cwd", text) ?? null };
    },
    result(tx, result, { kept, data }) {
      const id = result.required("terminalId", text);
      if (!data) return;
      // One without a command is this one, whose output came before this answer.
      if (find(data, TERMINAL, id)?.command !== null) renewTerminal(tx, data, id, false);
      const argv = replaceWith(kept.optionalList("argv", text) ?? NONE);
      patchTerminal(tx, data, { id, fields: { ...kept.patch(TERMINAL), argv } });
    },
  },
  "terminal/output": {
    request: keepId,
    result: answers((result, isFed) => {
      const exitStatus = editExitStatus(result);
      if (isFed) return { fields: exitStatus?.op === "set" ? { exitStatus } : {}, output: KEEPS_FED };
      return {
        fields: { truncated: result.edit("truncated", flag), exitStatus },
        output: mapEdit(result.edit("output", text), (output) => ({ text: output })),
      };
    }),
  },
  "terminal/wait_for_exit": {
    request: keepId,
    result: answers((result) => {
      const exit = {
        exitCode: result.optional("exitCode", number) ?? null,
        signal: result.optional("signal", text) ?? null,
      };
      return { fields: { exitStatus: replaceWith(exit) } };
    }),
  },
  "terminal/cancel": {
    request(tx, { params }) {
      const terminalId = params.required("terminalId", text);
      noteCancel(tx, openSession(tx, params.required("sessionId", text)), terminalId, true);
      return { terminalId };
    },
    error: (tx, _, { kept, data }) => data && noteCancel(tx, data, kept.required("terminalId", text), false),
  },
  "terminal/kill": kills,
  "terminal/release": kills,
};
