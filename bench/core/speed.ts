import { workloads } from "../workloads.mjs";
import { parseOnly, withFold, withReduce, withStep } from "./folds.js";
import {
  cpuTime,
  milliseconds,
  multipleOf,
  perWorkload,
  race,
  ratio,
  usualCount,
  type Section,
} from "./measure.js";
import { flatImmer, mutableFold, useAcp } from "./rivals.js";

const CAP_MS = 5000;

/** A rival that is stopped early is compared with parsing the lines that it reached. */
function capped(lines: readonly string[], apply: (line: string) => void, parseTime: number): string {
  const deadline = performance.now() + CAP_MS;
  let done = 0;
  const time = cpuTime(() => {
    for (const line of lines) {
      apply(line);
      if (++done % 64 === 0 && performance.now() > deadline) return;
    }
  });
  const times = ratio(time, (parseTime * done) / lines.length);
  return done < lines.length ? `${times} at ${Math.round(done / 1000)}k` : times;
}

export const speed: Section = {
  title: "CPU time, parsing included, as a multiple of JSON.parse",
  rows: perWorkload((workload) => {
    const lines = workloads[workload](usualCount(workload));
    const parse = (): unknown => parseOnly(lines);
    const reduce = multipleOf(parse, () => withReduce(lines), 15);
    const warm = (work: (all: readonly string[]) => unknown): string =>
      ratio(multipleOf(parse, () => work(lines), 5).warm);
    const time = race({ parse });
    return {
      "JSON.parse": milliseconds(time("parse")),
      reduce: ratio(reduce.warm),
      "reduce, cold": ratio(reduce.cold),
      fold: warm(withFold),
      step: warm(withStep),
      mutable: warm(mutableFold),
      "flat immer": capped(lines, flatImmer(), time("parse")),
      "use-acp": capped(lines, useAcp(), time("parse")),
    };
  }),
};

export const scale: Section = {
  title: "The cost of an event as the session grows",
  rows: perWorkload((workload) => {
    const large = workloads[workload](1_000_000);
    const small = large.slice(0, 100_000);
    const time = race({ small: () => withReduce(small), large: () => withReduce(large) }, 3);
    const [atSmall, atLarge] = [time("small") / 100, time("large") / 1000];
    return {
      "at 100,000": `${atSmall.toFixed(1)} µs`,
      "at 1,000,000": `${atLarge.toFixed(1)} µs`,
      ratio: ratio(atLarge, atSmall),
    };
  }),
};
