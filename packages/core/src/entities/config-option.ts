import { dig, digText } from "../model/json.js";
import { record, variant, variants } from "../model/records.js";
import {
  conforms,
  flag,
  list,
  maybeText,
  mend,
  mendable,
  optional,
  passing,
  text,
} from "../model/schemas.js";
import { NAMED } from "../model/value-schemas.js";
import type { Maybe, Named, Open, OtherKind } from "../model/values.js";

interface Choice extends Named {
  readonly value: string;
}

interface ChoiceGroup extends Named {
  /** Its id in v1, and `groupId` in v2. */
  readonly group?: string | undefined;
  readonly groupId?: string | undefined;
  readonly options: readonly Choice[];
}

interface Option<Type> extends Named {
  readonly type: Type;
  readonly id?: string | undefined;
  readonly configId?: string | undefined;
  readonly category?: Maybe<Open<"mode" | "model" | "model_config" | "speed" | "thought_level">>;
}

interface SelectOption extends Option<"select"> {
  /** The `configId` to send, in either version. */
  readonly id: string;
  readonly currentValue: string;
  readonly options: readonly (Choice | ChoiceGroup)[];
}

interface BooleanOption extends Option<"boolean"> {
  readonly id: string;
  readonly currentValue: boolean;
}

/** A session's setting. Checking `type` narrows it; `listPickers` has one shape for all that ACP lists. */
export type ConfigOption = SelectOption | BooleanOption | Option<OtherKind>;

/** One value that a setting can take. `group` is the heading to list it under. */
export interface PickerChoice {
  readonly value: string | boolean;
  readonly name: string;
  readonly description: string | null;
  readonly group: string | null;
}

const optionalText = optional(text);
const choice = record<Choice>({ ...NAMED, value: text });
const choiceGroup = record<ChoiceGroup>({
  ...NAMED,
  group: optionalText,
  groupId: optionalText,
  options: list(choice),
});
const choiceOrGroup = mendable(
  passing<Choice | ChoiceGroup>((sent) => conforms(choice, sent) || conforms(choiceGroup, sent)),
  (sent, lost) =>
    dig(sent, "value") === undefined ? mend(choiceGroup, sent, lost) : mend(choice, sent, lost),
);

const option = { ...NAMED, id: text, configId: optionalText, category: maybeText };
const fills = { id: (sent: unknown) => digText(sent, "configId") ?? "" };

export const configOption = variants<ConfigOption>(
  {
    select: variant<SelectOption>({ ...option, currentValue: text, options: list(choiceOrGroup) }, fills),
    boolean: variant<BooleanOption>({ ...option, currentValue: flag }, fills),
  },
  variant<Option<OtherKind>>({ ...option, id: optionalText }),
  "_unknown",
);

/** Format 1 asked only for a name, and what it stored opens whole. So check an option before reading it. */
export const storedOption = mendable(
  passing<ConfigOption>((stored) => {
    const mended = mend(configOption, stored);
    return mended === undefined ? digText(stored, "name") !== undefined : mended === stored;
  }),
  (stored, lost) => mend(configOption, stored, lost),
);

export function idOf({ configId, id }: ConfigOption): string {
  return configId ?? id ?? "";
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
