import { workloads } from "../workloads.mjs";

export type Workload = keyof typeof workloads;

const WORKLOADS: readonly Workload[] = [
  "claudeV1",
  "codexV2",
  "chatV1",
  "chatV2",
  "toolCalls",
  "longMessage",
  "longContent",
  "terminal",
];

/** The terminal needs twice as many to pass its limit. */
export function usualCount(workload: Workload): number {
  return workload === "terminal" ? 200_000 : 100_000;
}

/** One line of a table, by column. */
export type Row = Record<string, string>;

/** A table, each of whose rows is measured in a process of its own. */
export interface Section {
  readonly title: string;
  readonly rows: Readonly<Record<string, () => Row>>;
  readonly heapMegabytes?: number;
}

export function perWorkload(measure: (workload: Workload) => Row): Section["rows"] {
  return Object.fromEntries(WORKLOADS.map((workload) => [workload, () => measure(workload)]));
}

export function collectGarbage(): void {
  if (!globalThis.gc) throw new Error("The benchmark needs node --expose-gc. Run it with npm run bench.");
  globalThis.gc();
}

/** CPU time in milliseconds, that of the garbage collector's threads included. */
export function cpuTime(work: () => unknown): number {
  collectGarbage();
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Runs the contenders in turns, so that a noisy moment hits them alike, and gives a lookup of the medians. */
export function race<Name extends string>(
  contenders: Record<Name, () => unknown>,
  rounds: number = 7,
): (name: Name) => number {
  const times = new Map<string, number[]>();
  for (let round = 0; round <= rounds; round++) {
    for (const name in contenders) {
      const time = cpuTime(contenders[name]);
      // The first round only warms up the compiler.
      times.set(name, round === 0 ? [] : [...(times.get(name) ?? []), time]);
    }
  }
  return (name) => times.get(name)?.toSorted((a, b) => a - b)[Math.floor(rounds / 2)] ?? NaN;
}

export function ratio(value: number, base: number): string {
  const times = value / base;
  return `${times.toFixed(times < 10 ? 2 : 0)}×`;
}

export const milliseconds = (time: number): string => `${time.toFixed(0)} ms`;
export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`;
