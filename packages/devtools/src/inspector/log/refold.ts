import type { AcpState } from "@acp-fold/core";
import { createHistory, type History } from "@acp-fold/core/recording";
import { defer, Observable, startWith, switchMap } from "rxjs";
import type { Rewrite } from "./position.js";
import { BATCH, inSlices } from "./slices.js";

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
  return defer(() => {
    const history = createHistory([], from);
    function* catchUp(): Generator<Refolded> {
      do {
        const first = source.start + history.length;
        const length = Math.min(BATCH, source.length - history.length);
        history.append(
          Array.from({ length }, (_, index) => rewrite(source.eventAt(first + index), first + index)),
        );
        yield { history, length: history.length };
      } while (history.length < source.length);
    }
    return new Observable<void>((subscriber) => source.subscribe(() => subscriber.next())).pipe(
      startWith(undefined),
      switchMap(() => inSlices(catchUp)),
    );
  });
}
