import { digText, isEqual, NONE, orNone } from "../../model/json.js";
import { memoise } from "../../model/memoise.js";
import { conforms } from "../../model/schemas.js";
import type { Open } from "../../model/values.js";
import type { AcpState } from "../../state/state.js";
import {
  categoryOf,
  choicesOf,
  configOption,
  idOf,
  toChoice,
  type ConfigOption,
  type PickerChoice,
} from "../sessions/config-option.js";
import { getSession, type Session } from "../sessions/session.js";
import { SETTINGS, type Setting } from "../sessions/settings.js";

/** A setting that the user can change, whichever of its three forms the agent gave. */
export interface Picker {
  /** The `configId` to send, or else `"mode"` or `"model"`. */
  readonly id: string;
  readonly category: Open<"mode" | "model"> | null;
  readonly name: string;
  readonly description: string | null;
  /** A boolean for a switch, whose choices are `true` and `false`. */
  readonly value: string | boolean | null;
  readonly choices: readonly PickerChoice[];
  /** The request that changes it. */
  readonly method: "session/set_config_option" | "session/set_mode" | "session/set_model";
}

function fromOption(option: ConfigOption): Picker[] {
  const id = idOf(option);
  if (id === undefined || (option.type !== "select" && option.type !== "boolean")) return [];
  const choices =
    option.type === "select"
      ? choicesOf(option)
      : [toChoice({ name: "On" }, true), toChoice({ name: "Off" }, false)];
  const { name, description, value } = toChoice(option, option.currentValue);
  return [
    {
      id,
      category: categoryOf(option),
      name,
      description,
      value,
      choices,
      method: "session/set_config_option",
    },
  ];
}

function fromList(session: Session, { category, name, list, current, key }: Setting): Picker[] {
  const choices = session[list].flatMap((item) => {
    const value = digText(item, key);
    return value === undefined ? [] : toChoice(item, value);
  });
  if (choices.length === 0) return [];
  return [
    {
      id: category,
      category,
      name,
      description: null,
      value: session[current],
      choices,
      method: `session/set_${category}`,
    },
  ];
}

/** By one of the lists that they come from, which outlasts a change to the session's other fields. */
const newest = new WeakMap<object, readonly Picker[]>();

const pickersOf = memoise((session: Session): readonly Picker[] => {
  const options = session.configOptions
    .filter((option) => conforms(configOption, option))
    .flatMap(fromOption);
  const older = SETTINGS.filter((setting) => !options.some(({ category }) => category === setting.category));
  const pickers = [...options, ...older.flatMap((setting) => fromList(session, setting))];
  const source =
    [session.modes, session.models, session.configOptions].find(({ length }) => length > 0) ?? NONE;
  const before = newest.get(source);
  if (before && isEqual(before, pickers)) return before;
  newest.set(source, orNone(pickers));
  return orNone(pickers);
});

/** A session's modes, models and config options in one shape. Of a setting in two forms, the option counts. */
export function listPickers(state: AcpState, sessionId: string): readonly Picker[] {
  const session = getSession(state, sessionId);
  return session ? pickersOf(session) : NONE;
}
