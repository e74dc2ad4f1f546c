import * as z from "zod/mini";
import { quote } from "../model/diagnostics.js";
import { dig, isObject, NONE } from "../model/json.js";
import type { Dialect, Limits, Options, Settings } from "../model/options.js";
import { conforms, list, protocolVersion, text } from "../model/schemas.js";

const DIALECTS: Record<"spec" | "t3code", Dialect> = {
  spec: { v1Nulls: "keep", meta: "patch", v1Orphans: "drop" },
  t3code: { v1Nulls: "clear", meta: "replace", v1Orphans: "adopt" },
};

/** Every point that a dialect can set, with its default. */
const DIALECT: Dialect = { ...DIALECTS.spec, nullsOf: undefined };

const LIMITS: Required<Limits> = {
  depth: 256,
  terminalChars: 8 * 2 ** 20,
  diagnostics: 1000,
  orphans: 1000,
  notices: 1000,
  requests: 1000,
  unhandled: 200,
};

const OPTIONS: (keyof Options)[] = [
  "protocolVersion",
  "dialect",
  "replay",
  "limits",
  "extensions",
  "without",
];

export const settingsSchema = z.object({
  dialect: z.object({
    v1Nulls: z.enum(["keep", "clear"]),
    meta: z.enum(["patch", "replace"]),
    v1Orphans: z.enum(["drop", "adopt"]),
    nullsOf: z.optional(protocolVersion),
  }),
  replay: z.enum(["replace", "keep"]),
  limits: z.record(text, z.number().check(z.gte(1))),
  without: z.optional(list(text)),
});

/** Fills in the defaults. A wrong option is the program's mistake and not the stream's, so it throws. */
export function resolveOptions(options: Options): Settings {
  checkOptionNames(options, OPTIONS);
  const { dialect = "spec", replay = "keep", limits = {}, without = NONE, extensions = NONE } = options;
  if (typeof dialect === "string" && !Object.hasOwn(DIALECTS, dialect)) {
    throw wrongOption("dialect", dialect, '"spec", "t3code" or an object');
  }
  if (!z.validate(z.optional(protocolVersion), options.protocolVersion)) {
    throw wrongOption("protocolVersion", options.protocolVersion, "1 or 2");
  }
  if (!conforms(list(text), without)) throw wrongOption("without", without, "a list of names");
  if (typeof dialect !== "string") checkOptionNames(dialect, Object.keys(DIALECT), "dialect");
  checkOptionNames(limits, Object.keys(LIMITS), "limits");
  const settings = {
    dialect:
      typeof dialect === "string"
        ? DIALECTS[dialect]
        : overlay(dialect.nullsOf === undefined ? DIALECTS.spec : DIALECT, dialect),
    replay,
    limits: overlay<Required<Limits>>(LIMITS, limits),
    without: [...without],
    extensions,
    agents: NONE,
  };
  // `Infinity` would not survive a snapshot's trip through JSON.
  for (const [name, value] of Object.entries(settings.limits)) {
    if (value === Infinity) Object.assign(settings.limits, { [name]: Number.MAX_SAFE_INTEGER });
  }
  const issue = settingsSchema.safeParse(settings).error?.issues[0];
  if (issue === undefined) return settings;
  const path = issue.path.map(String);
  const allowed = "values" in issue ? issue.values.map(quote).join(" or ") : "a number from 1";
  throw wrongOption(path.join("."), dig(settings, ...path), allowed);
}

function overlay<T extends object>(defaults: T, chosen: Partial<T>): T {
  const result = { ...defaults };
  for (const key in defaults) result[key] = chosen[key] ?? defaults[key];
  return result;
}

/** A misspelt option would otherwise do nothing, in silence. `within` is the option that holds these. */
export function checkOptionNames(options: unknown, names: readonly string[], within?: string): void {
  const allowed = `an object with some of ${names.join(", ")}`;
  if (!isObject(options))
    throw new TypeError(
      `The ${within ? `option ${within}` : "options"} must be ${allowed}, and not ${quote(options)}.`,
    );
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new TypeError(
      `There is no option ${quote(within ? `${within}.${unknown}` : unknown)}. ${within ? `Those of ${within}` : "The options"} are ${names.join(", ")}.`,
    );
}

/** It is easy to pass options or a snapshot where a state belongs. */
export function checkState(state: unknown, caller: string): void {
  if (dig(state, "settings") === undefined)
    throw new TypeError(
      `${caller} must be given a state, as initialState(options) or restore(snapshot) gives.`,
    );
}

export function wrongOption(name: string, value: unknown, allowed: string): TypeError {
  return new TypeError(`The option ${name} must be ${allowed}, but is ${quote(value)}.`);
}
