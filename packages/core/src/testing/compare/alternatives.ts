import { initialState } from "../../index.js";
import type { Projection } from "../judging/projections.js";
import { Reference, type Standard } from "./reference.js";
import { asksToReopen, type Entry } from "./streams.js";

/** Another right way to fold a stream. It is folded only as far as it is asked about. */
export interface Alternative {
  after(index: number): Reference;
}

/** ACP has no tasks, so they are known only from vendors' forms. */
export function mayKnowNoVendor({ strict }: Standard, projection: Projection): boolean {
  return !strict && projection !== "tasks";
}

/**
 * A client may merge a replay or let it replace the history, and may or may not read a parent's traffic for what it
 * says of a child. If it need not know any vendor, that alternative is the first.
 */
export function alternativesTo(
  standard: Standard,
  projection: Projection,
  entries: readonly Entry[],
): Alternative[] {
  const { options, strict, mayMerge } = standard;
  let choices = [standard];
  const allow = (change: (choice: Standard) => Partial<Standard>): void => {
    choices = [...choices, ...choices.map((choice) => ({ ...choice, ...change(choice) }))];
  };
  if (mayKnowNoVendor(standard, projection))
    allow(() => ({ options: { ...options, without: initialState().settings.agents } }));
  // For the rest, `Reloads` allows for any merge and still finds what is doubled.
  const needsMerge = strict || projection === "permissions" || projection === "tasks";
  if (mayMerge && needsMerge && entries.some(({ frames }) => frames.some(asksToReopen)))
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
