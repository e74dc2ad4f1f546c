import { number, text } from "../../model/schemas.js";
import type { TerminalChange } from "../changes.js";
import { replaceWith, type Fields } from "../fields.js";
import type { PrivateForms } from "./forms.js";

type TerminalForm = (fields: Fields) => Pick<TerminalChange, "fields" | "added">;

// Both output keys append: agents send each piece once, under whichever key the client declared.
const output: TerminalForm = (fields) => ({
  fields: {},
  added: { text: fields.optional("data", text) ?? "" },
});

const FORMS = Object.entries<TerminalForm>({
  terminal_info: (fields) => ({ fields: { cwd: fields.edit("cwd", text) } }),
  terminal_output: output,
  terminal_output_delta: output,
  terminal_exit(fields) {
    const exitCode = fields.optional("exit_code", number) ?? null;
    return {
      fields: { exitStatus: replaceWith({ exitCode, signal: fields.optional("signal", text) ?? null }) },
    };
  },
});

/** Zed's convention for an agent's own terminals in v1, which Claude and Codex follow. */
export const zed: PrivateForms = {
  readMeta(meta, change) {
    for (const [key, read] of FORMS) {
      const fields = meta.within(key)?.withNulls("keep");
      if (!fields) continue;
      const id = fields.optional("terminal_id", text) ?? change.id;
      change.terminals = [
        ...change.terminals,
        { type: "terminal", sessionId: change.sessionId, id, ...read(fields) },
      ];
    }
  },
};
