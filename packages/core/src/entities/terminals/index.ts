import { mapEdit, replaceWith } from "../../editing/edits.js";
import type { MethodHandler, MethodHandlers, UpdateHandlers } from "../../editing/handlers.js";
import type { Report } from "../../editing/report.js";
import { NONE } from "../../model/json.js";
import { flag, number, text } from "../../model/schemas.js";
import { admitHistory, inHistory } from "../replays/fold.js";
import { openSession, remember } from "../sessions/open.js";
import { decodeOutputChunk, decodeTerminal, editExitStatus, type TerminalChange } from "./decode.js";
import { patchTerminal } from "./fold.js";
import { TERMINAL } from "./terminal.js";

export { TERMINAL as entity } from "./terminal.js";

export const updates: UpdateHandlers = {
  terminal_update: inHistory(decodeTerminal, patchTerminal),
  terminal_output_chunk: inHistory(decodeOutputChunk, patchTerminal),
};

const keepId: MethodHandler["request"] = (_, { params }) => ({
  terminalId: params.optional("terminalId", text) ?? null,
});

/** The client's answer about a terminal that it runs for the agent. */
function answers(
  decode: (result: Report, kept: Report) => Omit<TerminalChange, "id">,
): MethodHandler["result"] {
  return (tx, result, { kept, data }) => {
    const id = kept.optional("terminalId", text) ?? result.required("terminalId", text);
    if (data && admitHistory(tx, data)) patchTerminal(tx, data, { id, ...decode(result, kept) });
  };
}

export const methods: MethodHandlers = {
  "terminal/create": {
    request: (_, { params }) => ({
      command: [params.optional("command", text) ?? "", ...(params.optionalList("args", text) ?? NONE)].join(
        " ",
      ),
      cwd: params.optional("cwd", text) ?? null,
    }),
    result: answers((_, kept) => ({ fields: kept.patch(TERMINAL) })),
  },
  "terminal/output": {
    request: keepId,
    result: answers((result) => ({
      fields: { truncated: result.edit("truncated", flag), exitStatus: editExitStatus(result) },
      output: mapEdit(result.edit("output", text), (output) => ({ text: output })),
    })),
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
      remember(openSession(tx, params.required("sessionId", text)), "cancelRequested", terminalId, "");
      return { terminalId };
    },
    error: (_tx, _error, { kept, data }) =>
      data && remember(data, "cancelRequested", kept.required("terminalId", text), undefined),
  },
  "terminal/kill": {},
  "terminal/release": {},
};
