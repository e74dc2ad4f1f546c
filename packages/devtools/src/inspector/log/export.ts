import { fold, getEntity, snapshot, type EntityRef } from "@acp-fold/core";
import { redact, writeRecording, type History } from "@acp-fold/core/recording";
import { ENTITY_NAMES, refOf } from "./entities.js";
import { eventsOf, type Log } from "./log.js";

export function exportRecording({ history, last }: Log): string {
  return writeRecording(eventsOf(history, last).map((event) => redact(event)));
}

/** The source of a Vitest test that pins one entity after event `seq`. */
export function exportTest({ options }: Log, history: History, seq: number, ref: EntityRef): string {
  const events = eventsOf(history, seq).map((event) => redact(event));
  const start = history.stateAt(history.start - 1);
  // Redaction can change a stored value, so the expected one comes from the events that the test holds.
  const expected = getEntity(fold(events, start), ref);
  const [startName, startValue] = options ? ["initialState", options] : ["restore", snapshot(start)];
  return `import { fold, getEntity, ${startName}, type AcpEvent } from "@acp-fold/core";
import { expect, test } from "vitest";

const events: AcpEvent[] = [
${events.map((event) => `  ${literal(event)},`).join("\n")}
];

test(${literal(`${ENTITY_NAMES[ref.entity]} ${ref.key} after event ${seq}`)}, () => {
  const state = fold(events, ${startName}(${literal(startValue)}));

  expect(getEntity(state, ${literal(refOf(ref))})).toEqual(${literal(expected, 2).replaceAll("\n", "\n  ")});
});
`;
}

// JSON is a JavaScript literal, except that a plain "__proto__" key would set the prototype.
function literal(value: unknown, indent?: number): string {
  if (value === undefined) return "undefined";
  return JSON.stringify(value, null, indent).replaceAll(/([{,]\s*)"__proto__":/g, '$1["__proto__"]:');
}
