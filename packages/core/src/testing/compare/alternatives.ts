import { initialState } from "../../index.js";
import { Reference, type Standard } from "./reference.js";
import { asksToReopen, type Entry } from "./streams.js";

/** Another right way to fold a stream. It is folded only as far as it is asked about. */
export interface Alternative {
  after(index: number): Reference;
}

/**
 * A client may merge a replay or let it replace the history, and may or may not read a parent's traffic for what it
 * says of a child. Unless the judging is strict, it need not know any vendor either, and that alternative is the first.
 */
export function alternativesTo(standard: Standard, entries: readonly Entry[]): Alternative[] {
  const { options, strict, mayMerge } = standard;
  let choices = [standard];
  const allow = (change: (choice: Standard) => Partial<Standard>): void => {
    choices = [...choices, ...choices.map((choice) => ({ ...choice, ...change(choice) }))];
  };
  if (!strict) allow(() => ({ options: { ...options, without: initialState().settings.agents } }));
  if (mayMerge && entries.some(({ frames }) => frames.some(asksToReopen)))
    allow((choice) => ({ options: { ...choice.options, replay: "keep" } }));
  if (entries.some(({ isForeign }) => isForeign)) allow(() => ({ hearsOthers: true }));
  return choices.slice(1).map((choice) => {
    let reference: Reference | undefined;
    let folded = 0;
    return {
      after(index) {
        reference ??= new Reference(choice);
        for (const entry of entries.slice(folded, index + 1)) reference.take(entry);
        folded = index + 1;
        return reference;
      },
    };
  });
}
