import { record } from "../model/records.js";
import { maybe, maybeText, optional, text } from "../model/schemas.js";
import { NAMED } from "../model/value-schemas.js";
import type { Maybe, Named, Open, Sent } from "../model/values.js";

// What a session offers, beside its config options. A required text that the agent left out is empty.

interface CommandInput extends Sent {
  readonly type?: Open<"text"> | undefined;
  readonly hint: string;
}

/** A slash command or a skill. */
export interface Command extends Named {
  readonly description: string;
  /** v1 has none. */
  readonly type?: Open<"command" | "skill"> | undefined;
  readonly input?: Maybe<CommandInput>;
  readonly path?: Maybe<string>;
}

/** One of a session's modes. */
export interface Mode extends Named {
  readonly id: string;
}

/** One of a session's models. */
export interface Model extends Named {
  readonly modelId: string;
}

const blank = (): string => "";
const type = optional(text);
const input = maybe(record<CommandInput>({ type, hint: text }, { hint: blank }));

export const command = record<Command>(
  { name: text, description: text, type, input, path: maybeText },
  { description: blank },
);
export const mode = record<Mode>({ ...NAMED, id: text }, { id: blank });
export const model = record<Model>({ ...NAMED, modelId: text }, { modelId: blank });

/** The settings that have a form of their own beside a config option. `key` holds the id of each in the list. */
export const MODE = { category: "mode", name: "Mode", list: "modes", current: "modeId", key: "id" } as const;
export const MODEL = {
  category: "model",
  name: "Model",
  list: "models",
  current: "modelId",
  key: "modelId",
} as const;
export const SETTINGS = [MODE, MODEL] as const;

export type Setting = (typeof SETTINGS)[number];
