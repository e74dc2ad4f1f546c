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
  /** The heading of its first column. */
  readonly subject: string;
  readonly rows: Readonly<Record<string, () => Row | Promise<Row>>>;
  /** For what a process can measure only once: each cell is the median of this many. */
  readonly processes?: number;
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
export function cpuSince(start: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export function cpuTime(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  return cpuSince(start);
}

/** Runs the contenders in turns, so that a noisy moment hits them alike, and gives a lookup of the medians. */
export function race<Name extends string>(
  contenders: Record<Name, () => unknown>,
  rounds: number = 3,
): (name: Name) => number {
  const times = new Map<string, number[]>();
  for (let round = 0; round <= rounds; round++) {
    for (const name in contenders) {
      collectGarbage();
      const time = cpuTime(contenders[name]);
      // The first round only warms up the compiler.
      times.set(name, round === 0 ? [] : [...(times.get(name) ?? []), time]);
    }
  }
  return (name) => median(times.get(name) ?? []);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

export interface Multiple {
  /** Of the first round, in which the compiler has yet to optimise anything. */
  readonly cold: number;
  /** The median of the rounds after the warm-up. */
  readonly warm: number;
  /** The work's own median, in milliseconds. */
  readonly time: number;
}

export const WARM_UP_ROUNDS = 2;

/**
 * How many times as long some work takes as a base, which runs just before and after each round, since a shared
 * machine's speed changes within seconds. No collection is forced: that makes V8 discard code that it has
 * optimised for the shapes of parsed JSON, and the round would then time the compiler.
 */
export function multipleOf(base: () => unknown, work: () => unknown, rounds: number): Multiple {
  const multiples: number[] = [];
  const times: number[] = [];
  base();
  let before = cpuTime(base);
  for (let round = 0; round < WARM_UP_ROUNDS + rounds; round++) {
    const time = cpuTime(work);
    // This run pays for moving the last of what the work has left, and is not counted.
    base();
    const after = cpuTime(base);
    multiples.push(time / ((before + after) / 2));
    times.push(time);
    before = after;
  }
  return {
    cold: multiples[0] ?? NaN,
    warm: median(multiples.slice(WARM_UP_ROUNDS)),
    time: median(times.slice(WARM_UP_ROUNDS)),
  };
}

export function ratio(value: number, base: number = 1): string {
  const times = value / base;
  return `${times.toFixed(times < 10 ? 1 : 0)}×`;
}

export const milliseconds = (time: number): string => `${time.toFixed(time < 10 ? 1 : 0)} ms`;
export const microseconds = (time: number): string => `${(time * 1000).toFixed(1)} µs`;
export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
