import { workloads } from "../workloads.mjs";
import { parseOnly, withReduce } from "./folds.js";
import { microseconds, multipleOf, perWorkload, ratio, usualCount, type Section } from "./measure.js";

export const speed: Section = {
  subject: "Stream",
  rows: perWorkload((workload) => {
    const lines = workloads[workload](usualCount(workload));
    const parse = (): unknown => parseOnly(lines);
    const { cold, warm, time } = multipleOf(parse, () => withReduce(lines), 5);
    return {
      "An event": microseconds(time / lines.length),
      "`reduce`": ratio(warm),
      "Its first round": ratio(cold),
    };
  }),
};
