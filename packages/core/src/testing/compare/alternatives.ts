import { BUILT_IN } from "../../agents/index.js";
import type { Options } from "../../index.js";
import type { Terms } from "./demands.js";
import { Reference } from "./reference.js";
import type { Entry } from "./streams.js";

/** Another right way to fold a stream. It is folded only as far as it is asked about. */
interface Alternative {
  after(index: number): Reference;
}

/** The protocol demands no knowledge of any vendor, and lets a client prefer its own history to a replay. */
export function alternativesTo(
  options: Options,
  sessionId: string,
  terms: Terms,
  entries: readonly Entry[],
): Alternative[] {
  const without = BUILT_IN.map(({ name }) => name);
  return [{ without }, { without, replay: options.replay ?? "keep" }].map((choices) => {
    let reference: Reference | undefined;
    let folded = 0;
    return {
      after(index) {
        reference ??= new Reference({ ...options, ...choices }, sessionId, terms, false);
        for (const entry of entries.slice(folded, index + 1)) reference.take(entry);
        folded = index + 1;
        return reference;
      },
    };
  });
}
