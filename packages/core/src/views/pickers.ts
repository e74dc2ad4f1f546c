import type { ProtocolVersion } from "../model/events.js";
import { digText, frozen, isEqual, NONE, orNone } from "../model/json.js";
import { memoise } from "../model/memoise.js";
import { conforms, flag, mend, text } from "../model/schemas.js";
import type { JsonObject, Open } from "../model/values.js";
import { OPEN_REQUESTS, type OpenRequest } from "../state/ledgers.js";
import { all } from "../state/lists.js";
import type { AcpState } from "../state/state.js";
import {
  categoryOf,
  choicesOf,
  configOption,
  idOf,
  toChoice,
  type ConfigOption,
  type PickerChoice,
} from "../entities/config-option.js";
import { getSession, type Session } from "../entities/session.js";
import { SETTINGS, type Setting } from "../entities/offers.js";

/** A setting that the user can change, whichever of its three forms the agent gave. */
export interface Picker {
  /** The `configId` to send, or else `"mode"` or `"model"`. */
  readonly id: string;
  readonly category: Open<"mode" | "model"> | null;
  readonly name: string;
  readonly description: string | null;
  /** A boolean for a switch, whose choices are `true` and `false`. */
  readonly value: string | boolean | null;
  /** The value that was asked for, while the answer is awaited. Show `pending ?? value`. */
  readonly pending: string | boolean | null;
  readonly choices: readonly PickerChoice[];
  /** The request that changes it. `requestFor` gives it with its params. */
  readonly method: "session/set_config_option" | "session/set_mode" | "session/set_model";
  readonly sessionId: string;
  readonly protocolVersion: ProtocolVersion | null;
}

/** What the session alone says of a picker. */
type Offered = Omit<Picker, "pending" | "sessionId" | "protocolVersion">;

function fromOption(option: ConfigOption): Offered[] {
  const id = idOf(option);
  if (id === "" || (option.type !== "select" && option.type !== "boolean")) return [];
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

function fromList(session: Session, { category, name, list, current, key }: Setting): Offered[] {
  const choices = session[list].flatMap((item) => {
    const value = digText(item, key);
    return value ? toChoice(item, value) : [];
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

const offeredIn = memoise((session: Session): readonly Offered[] => {
  const options = session.configOptions
    .filter((option) => conforms(configOption, option))
    .flatMap(fromOption);
  const older = SETTINGS.filter((setting) => !options.some(({ category }) => category === setting.category));
  const valuesOf = ({ choices }: Offered): unknown[] => choices.map(({ value }) => value);
  // Some agents repeat an option of another category as their modes.
  const isRepeat = (listed: Offered): boolean =>
    options.some((option) => isEqual(valuesOf(option), valuesOf(listed)));
  return [
    ...options,
    ...older.flatMap((setting) => fromList(session, setting)).filter((listed) => !isRepeat(listed)),
  ];
});

/** The value that a request asks a picker to take. An older request may be about the option of its category. */
function askedOf({ id, category, choices }: Offered, { method, kept }: OpenRequest): Picker["pending"] {
  if (method === "session/set_config_option")
    return kept["configId"] === id ? (mend(flag, kept["value"]) ?? mend(text, kept["value"]) ?? null) : null;
  const asked = method === `session/set_${category}` ? kept[`${category}Id`] : undefined;
  return choices.find(({ value }) => value === asked)?.value ?? null;
}

interface Reading {
  readonly inputs: readonly unknown[];
  readonly pickers: readonly Picker[];
}

/** By one of the lists that they come from, which outlasts a change to the session's other fields. */
const newest = new WeakMap<object, Map<string, Reading>>();

/** A session's modes, models and config options in one shape. Of a setting in two forms, the option counts. */
export function listPickers(state: AcpState, sessionId: string): readonly Picker[] {
  const session = getSession(state, sessionId);
  const source = [session?.modes, session?.models, session?.configOptions].find((list) => list?.length);
  if (!session || !source) return NONE;
  const { protocolVersion } = state.connection;
  const requests = all(state, OPEN_REQUESTS);
  const inputs = [session, requests, protocolVersion];
  const readings = newest.get(source) ?? new Map<string, Reading>();
  const before = readings.get(sessionId);
  if (before?.inputs.every((input, index) => input === inputs[index])) return before.pickers;
  const own = requests.filter((request) => request.sessionId === sessionId);
  const read = offeredIn(session).map((picker) => {
    const pending =
      own.map((request) => askedOf(picker, request)).findLast((value) => value !== null) ?? null;
    return { ...picker, pending, sessionId, protocolVersion };
  });
  const pickers = before && isEqual(before.pickers, read) ? before.pickers : frozen(orNone(read));
  newest.set(source, readings.set(sessionId, { inputs, pickers }));
  return pickers;
}

/** The request that gives a picker the value of one of its choices. */
export function requestFor(picker: Picker, value: string | boolean): { method: string; params: JsonObject } {
  const { method, sessionId, id, protocolVersion } = picker;
  if (method !== "session/set_config_option") return { method, params: { sessionId, [`${id}Id`]: value } };
  const type = typeof value === "boolean" ? "boolean" : protocolVersion === 2 ? "id" : undefined;
  return { method, params: { sessionId, configId: id, ...(type && { type }), value } };
}
