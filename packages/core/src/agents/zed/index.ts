import {
  defineExtension,
  dig,
  digText,
  isObject,
  isUnfinished,
  quote,
  type CallFacts,
  type JsonObject,
} from "../../toolkit.js";

type Reported = NonNullable<CallFacts["terminals"]>[number];
type Reading = Omit<Reported, "id">;

// Both output keys append: agents send each piece once, under whichever key the client declared.
const output = (form: JsonObject): Reading => ({ output: digText(form, "data") });

const exit = ({ exit_code: code, signal }: JsonObject): Reading => ({
  exitStatus: {
    exitCode: typeof code === "number" ? code : null,
    signal: typeof signal === "string" ? signal : null,
  },
});

const FORMS = Object.entries<(form: JsonObject) => Reading>({
  terminal_info: (form) => ({ cwd: digText(form, "cwd") }),
  terminal_output: output,
  terminal_output_delta: output,
  terminal_exit: exit,
}).map(([key, read]) => ({ key, read }));

const KEYS = FORMS.map(({ key }) => key);

function idOf(form: JsonObject, call: { readonly id: string }): string {
  return digText(form, "terminal_id") ?? call.id;
}

function soleOutput(meta: JsonObject): JsonObject | undefined {
  const form = meta["terminal_output_delta"] ?? meta["terminal_output"];
  return isObject(form) && !meta["terminal_info"] && !meta["terminal_exit"] ? form : undefined;
}

function malformedKey({ _meta: meta }: JsonObject): string | undefined {
  return isObject(meta) ? FORMS.find(({ key }) => !isObject(meta[key] ?? meta))?.key : undefined;
}

/** Zed's convention for an agent's own terminals in v1, which Claude and Codex follow. */
export const zed = defineExtension({
  name: "built-in:zed",
  describeToolCall: {
    keys: KEYS,
    handle({ call, update: { _meta: meta, rawOutput } }) {
      if (call.meta === null) return undefined;
      let terminals: Reported[] | undefined;
      if (isObject(meta)) {
        for (const { key, read } of FORMS) {
          const form = meta[key];
          if (isObject(form)) (terminals ??= []).push({ id: idOf(form, call), ...read(form) });
        }
      }
      // Codex's read, list and search commands have output alone, and their code is the call's result.
      const sole = isObject(rawOutput) && "exit_code" in rawOutput && soleOutput(call.meta);
      if (sole && !isUnfinished({ status: call.reportedStatus }))
        (terminals ??= []).push({ id: idOf(sole, call), ...exit(rawOutput) });
      return terminals && { terminals };
    },
  },
  onToolCall: {
    keys: KEYS,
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
