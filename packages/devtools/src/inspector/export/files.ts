import { fold, getEntity, restore, snapshot, type AcpEvent, type EntityRef } from "@acp-fold/core";
import {
  createRedactor,
  optionsOf,
  writeRecording,
  type History,
  type Redactor,
} from "@acp-fold/core/recording";
import { CONNECTION, labelOf, entityNear, refOf, stateBefore } from "../log/entities.js";
import { eventsOf, type Log } from "../log/log.js";
import { BATCH } from "../log/slices.js";

/** A file's text, and how many values were replaced in it. */
export interface Written {
  readonly text: string;
  readonly removed: number;
}

/** Writes a file in steps. It yields how far it is, from 0 to 1, and at last the file. */
export type Writing = Generator<number | Written>;

export function* writeLog({ history, backlog }: Log, redactor: Redactor): Writing {
  const folded = eventsOf(history, history.start + history.length - 1);
  const events = yield* clean([...folded, ...(backlog?.events ?? [])], redactor);
  yield { text: writeRecording(events), removed: redactor.removed };
}

/** What a test at this step can pin: the selected entity, or if that does not exist here, one that does. */
export function entityToPin(history: History, seq: number, selected: EntityRef | undefined): EntityRef {
  const state = history.stateAt(seq);
  return [selected, entityNear(history, seq)].find((ref) => ref && getEntity(state, ref)) ?? CONNECTION;
}

/** The source of a Vitest test that pins one entity after event `seq`. */
export function* writeTest({ options }: Log, history: History, seq: number, ref: EntityRef): Writing {
  const redactor = createRedactor();
  // A live store may have had events before, so its test starts from a snapshot.
  const wrapped: AcpEvent[] = options ? [] : [{ from: "agent", message: snapshot(stateBefore(history)) }];
  const [stored] = yield* clean(wrapped, redactor);
  const events = yield* clean(eventsOf(history, seq), redactor);
  const { extensions = [] } = optionsOf(stateBefore(history));
  // Redaction can change a stored value, so the expected one comes from what the test holds.
  const first = stored ? restore(stored.message, { extensions }) : stateBefore(history);
  const expected = getEntity(fold(events, first), ref);
  const given =
    extensions.length > 0 ? `extensions: [${extensions.map((_, n) => `extension${n}`).join(", ")}]` : "";
  const plain = literal({ ...options, extensions: undefined });
  const start = stored
    ? `restore(${literal(stored.message)}${given && `, { ${given} }`})`
    : `initialState(${given ? `{ ...${plain}, ${given} }` : plain})`;
  const imports = extensions.map(
    ({ name }, n) =>
      `import extension${n} from ${literal(`./${name}.js`)}; // Point this at your extension.\n`,
  );
  const text = `import { fold, getEntity, ${stored ? "restore" : "initialState"}, type AcpEvent } from "@acp-fold/core";
import { expect, test } from "vitest";
${imports.join("")}
const events: AcpEvent[] = [
${events.map((event) => `  ${literal(event)},`).join("\n")}
];

test(${literal(`${labelOf(ref.entity)} ${ref.key} after event ${seq}`)}, () => {
  const state = fold(events, ${start});

  expect(getEntity(state, ${literal(refOf(ref))})).toEqual(${literal(expected, 2).replaceAll("\n", "\n  ")});
});
`;
  yield { text, removed: redactor.removed };
}

function* clean(events: readonly AcpEvent[], redactor: Redactor): Generator<number, AcpEvent[]> {
  const pieces: AcpEvent[][] = [];
  for (let from = 0; from < events.length; from += BATCH) {
    pieces.push(redactor.push(events.slice(from, from + BATCH)));
    yield from / events.length;
  }
  return [...pieces, redactor.flush()].flat();
}

// JSON is a JavaScript literal, except that a plain "__proto__" key would set the prototype.
function literal(value: unknown, indent?: number): string {
  if (value === undefined) throw new Error("The redacted events no longer give this entity.");
  return JSON.stringify(value, null, indent).replaceAll(/([{,]\s*)"__proto__":/g, '$1["__proto__"]:');
}
