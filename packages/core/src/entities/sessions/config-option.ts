import * as z from "zod/mini";
import { digText } from "../../model/json.js";
import { conforms, flag, list, named, passing, text, type Schema } from "../../model/schemas.js";
import type { Named } from "../../model/values.js";

interface Choice extends Named {
  readonly value: string;
}

interface ChoiceGroup extends Named {
  readonly options: readonly Choice[];
}

interface SelectOption extends Named {
  readonly type: "select";
  readonly currentValue: string;
  readonly options: readonly (Choice | ChoiceGroup)[];
}

/** A session's setting, as sent. Checking `type` narrows it; `listPickers` has one shape for all that ACP lists. */
export type ConfigOption =
  | SelectOption
  | (Named & { readonly type: "boolean"; readonly currentValue: boolean })
  | (Named & { readonly type?: `_${string}` });

/** One value that a setting can take. `group` is the heading to list it under. */
export interface PickerChoice {
  readonly value: string | boolean;
  readonly name: string;
  readonly description: string | null;
  readonly group: string | null;
}

const choice: Schema<Choice> = z.object({ name: text, value: text });
const KNOWN = new Map<unknown, Schema<unknown>>([
  [
    "select",
    z.object({
      currentValue: text,
      options: list(z.union([choice, z.object({ name: text, options: list(choice) })])),
    }),
  ],
  ["boolean", z.object({ currentValue: flag })],
]);

export const configOption = passing<ConfigOption>(
  (sent) => conforms(named, sent) && conforms(KNOWN.get(sent["type"]) ?? named, sent),
);

/** Format 1 asked only for a name, and what it stored opens whole. So check an option before reading it. */
export const storedOption = passing<ConfigOption>((stored) => conforms(named, stored));

export function idOf(option: ConfigOption): string | undefined {
  return digText(option, "configId") ?? digText(option, "id");
}

/** Some agents give the mode's and the model's option no category, and call it by that word. */
export function categoryOf(option: ConfigOption): string | null {
  const id = idOf(option);
  return digText(option, "category") ?? (id === "mode" || id === "model" ? id : null);
}

export function toChoice(sent: Named, value: string | boolean, group: string | null = null): PickerChoice {
  return { value, name: sent.name, description: digText(sent, "description") ?? null, group };
}

export function choicesOf({ options }: SelectOption): PickerChoice[] {
  return options.flatMap((item) =>
    conforms(choice, item)
      ? toChoice(item, item.value)
      : item.options.map((member) => toChoice(member, member.value, item.name)),
  );
}
