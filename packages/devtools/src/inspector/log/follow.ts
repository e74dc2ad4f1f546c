import type { AcpState, Store } from "@acp-fold/core";
import { createHistory } from "@acp-fold/core/recording";
import { asyncScheduler, Observable, throttleTime } from "rxjs";
import type { Log } from "./log.js";
import { Outline } from "./outline.js";

const REFRESH_MS = 50;

/** The events that a store receives from now on. A reset of the store begins a new log. */
export function followStore(store: Store): Observable<Log> {
  return new Observable<Log>((subscriber) => {
    let state = store.getState();
    let log = emptyLog(state);
    subscriber.add(
      store.steps$.subscribe((step) => {
        state = step.state;
        log.history.append([step.event]);
        log.outline.append([step.event]);
        log = { ...log, last: log.last + 1 };
      }),
    );
    subscriber.add(
      store.state$.subscribe((current) => {
        // Only a reset gives a state that no step led to.
        if (current !== state) log = emptyLog((state = current));
        subscriber.next(log);
      }),
    );
  }).pipe(throttleTime(REFRESH_MS, asyncScheduler, { leading: true, trailing: true }));
}

// A history that followed the store itself would be emptied by a reset while a view still reads it.
function emptyLog(state: AcpState): Log {
  const history = createHistory([], state);
  const outline = new Outline(history.start);
  return { history, outline, last: history.start - 1, options: null, lines: [], problems: [], progress: 1 };
}
