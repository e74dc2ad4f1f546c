import type { AcpState } from "@acp-fold/core";
import { createHistory, type History } from "@acp-fold/core/recording";
import type { Observable } from "rxjs";
import type { Rewrite } from "./position.js";
import { passOver } from "./slices.js";

/** What to do differently when a log is folded again. */
export interface Recipe {
  readonly from: AcpState;
  readonly rewrite: Rewrite;
}

export interface Refolded {
  readonly history: History;
  /** How many events it has folded. */
  readonly length: number;
}

/** Folds the events of `source` again by a recipe, and keeps up as `source` grows. */
export function refold(source: History, { from, rewrite }: Recipe): Observable<Refolded> {
  return passOver(source, () => {
    const history = createHistory([], from);
    return (seqs) => {
      history.append(seqs.map((seq) => rewrite(source.eventAt(seq), seq)));
      return { history, length: history.length };
    };
  });
}
