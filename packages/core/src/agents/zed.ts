import { defineExtension } from "../extensions/define.js";
import type { CallFacts } from "../extensions/events.js";
import { quote } from "../model/diagnostics.js";
import { dig, digText, isObject } from "../model/json.js";
import type { JsonObject } from "../model/values.js";

type Reading = Omit<NonNullable<CallFacts["terminals"]>[number], "id">;

// Both output keys append: agents send each piece once, under whichever key the client declared.
const output = (form: JsonObject): Reading => ({ output: digText(form, "data") });

const FORMS = Object.entries<(form: JsonObject) => Reading>({
  terminal_info: (form) => ({ cwd: digText(form, "cwd") }),
  terminal_output: output,
  terminal_output_delta: output,
  terminal_exit: ({ exit_code: code, signal }) => ({
    exitStatus: {
      exitCode: typeof code === "number" ? code : null,
      signal: typeof signal === "string" ? signal : null,
    },
  }),
});

function malformedKey({ _meta: meta }: JsonObject): string | undefined {
  return isObject(meta) ? FORMS.find(([key]) => !isObject(meta[key] ?? meta))?.[0] : undefined;
}

/** Zed's convention for an agent's own terminals in v1, which Claude and Codex follow. */
export const zed = defineExtension({
  name: "zed",
  describeToolCall({ call, update: { _meta: meta } }) {
    if (!isObject(meta)) return undefined;
    const terminals = [];
    for (const [key, read] of FORMS) {
      const form = meta[key];
      if (isObject(form)) terminals.push({ id: digText(form, "terminal_id") ?? call.id, ...read(form) });
    }
    return terminals.length === 0 ? undefined : { terminals };
  },
  onToolCall: {
    when: ({ update }) => malformedKey(update) !== undefined,
    handle({ update }, { diagnose }) {
      const key = malformedKey(update) ?? "";
      diagnose(
        "invalid-field",
        `A call's _meta.${key} was ignored, because ${quote(dig(update, "_meta", key))} is no object.`,
      );
    },
  },
});
