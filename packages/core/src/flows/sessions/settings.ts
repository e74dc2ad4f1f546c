import type { Editor } from "../../editing/editor.js";
import type { Patch } from "../../editing/edits.js";
import { notesOf, setNotes } from "../../editing/sessions.js";
import type { OpenSession } from "../../editing/transaction.js";
import { categoryOf, choicesOf, configOption, type ConfigOption } from "../../entities/config-option.js";
import { mode, model, SETTINGS, type Setting } from "../../entities/offers.js";
import type { Session } from "../../entities/session.js";
import { isEqual } from "../../model/json.js";
import { conforms, testOf } from "../../model/schemas.js";

/** The option that is the same setting. Codex's `models` and its model option share no value, and are not. */
function twinOf(session: Session, setting: Setting): Extract<ConfigOption, { type: "select" }> | undefined {
  const known = new Set<unknown>(session[setting.list].map((item) => item[setting.key])).add(
    session[setting.current],
  );
  return session.configOptions
    .filter((option) => option.type === "select")
    .find(
      (option) =>
        categoryOf(option) === setting.category &&
        conforms(configOption, option) &&
        choicesOf(option).some(({ value }) => known.has(value)),
    );
}

/** An agent that has a setting in both forms may report a change in one, so the other follows. */
export function mirrorSettings(session: Editor<Session>, fields: Patch<Session>): void {
  const rule = "setting-mirrored";
  for (const setting of SETTINGS) {
    const { list, current, key } = setting;
    const { configOptions, [current]: value, [list]: items } = session.value;
    const twin = (fields[current] ?? fields.configOptions) && twinOf(session.value, setting);
    if (!twin) continue;
    if (!fields.configOptions) {
      const changed = { ...twin, currentValue: value ?? twin.currentValue };
      session.set("configOptions", configOptions.with(configOptions.indexOf(twin), changed), rule);
    } else if (!fields[current]) {
      const before = twinOf(session.original, setting);
      session.set(current, twin.currentValue, rule);
      if (!before || isEqual(before.options, twin.options)) continue;
      const byId = new Map(items.map((item) => [item[key], item]));
      const listed = choicesOf(twin).map(
        ({ value: id, name, description }) => byId.get(id) ?? { [key]: id, name, description },
      );
      if (list === "modes") session.set(list, listed.filter(testOf(mode)), rule);
      else session.set(list, listed.filter(testOf(model)), rule);
    }
  }
}

/** Whether a request's success is still the only word on a setting. The agent's own report outranks it. */
export function setAsked(data: OpenSession, { category }: Setting, isAsked: boolean): void {
  const { askedFor } = notesOf(data);
  if (askedFor.includes(category) !== isAsked)
    setNotes(data, {
      askedFor: isAsked ? [...askedFor, category] : askedFor.filter((one) => one !== category),
    });
}
