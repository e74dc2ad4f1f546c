import { fork } from "node:child_process";
import { once } from "node:events";
import type { Snapshot } from "@acp-fold/core";
import { filter, firstValueFrom, ReplaySubject } from "rxjs";

const here = (file: string): URL => new URL(file, import.meta.url);
const execArgv = ["--import", import.meta.resolve("tsx")];

/** Runs the backend until it is killed in the middle of its `nth` write to `file`. Gives the signal. */
export async function crashBackend(folder: string, file: string, nth: number): Promise<string | null> {
  const backend = fork(here("backend.ts"), [folder], {
    execArgv: [...execArgv, "--import", here("crash.ts").href],
    env: { ...process.env, CRASH_IN: file, CRASH_AT: String(nth) },
  });
  await once(backend, "exit");
  return backend.signalCode;
}

/** Runs the backend to its end, and gives its last state. */
export function runBackend(folder: string): Promise<Snapshot> {
  return new Promise((resolve, reject) => {
    fork(here("backend.ts"), [folder], { execArgv })
      .once("message", resolve)
      .once("close", () => reject(new Error("The backend ended without a state.")));
  });
}

export interface Mirror {
  /** The mirror's state, once it holds this many events. */
  readonly reach: (events: number) => Promise<Snapshot>;
  readonly stop: () => void;
}

export function startMirror(folder: string): Mirror {
  const mirror = fork(here("mirror.ts"), [folder], { execArgv });
  const states$ = new ReplaySubject<Snapshot>(1);
  mirror.on("message", (state: Snapshot) => states$.next(state)).on("close", () => states$.complete());
  return {
    reach: (events) => firstValueFrom(states$.pipe(filter((state) => state.events >= events))),
    stop: () => void mirror.kill(),
  };
}
