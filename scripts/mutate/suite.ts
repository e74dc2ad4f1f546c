import { beforeEach } from "vitest";

// One test of scale takes longer than all the others together, and it would run for most mutants.
beforeEach(({ task, skip }) => skip(task.name.includes("deeper than the stack")));

// The reducer's example-based tests as one file, so that each mutant loads the source once and not once a file.
import.meta.glob(
  ["../../packages/core/test/cases.test.ts", "../../packages/core/test/{reducer,tasks,tables}/*.test.ts"],
  { eager: true },
);
