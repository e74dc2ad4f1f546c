const source = (path) => `packages/core/src/${path}.ts`;

const patchTable = ["editing/report", "editing/edits", "editing/editor", "flows/calls/decode"].map(source);
const taskDerivation = ["derive", "update", "runs"].map((name) => source(`flows/tasks/${name}`));

export default {
  mutate: [...patchTable, ...taskDerivation],
  testRunner: "vitest",
  vitest: { configFile: "scripts/mutate/vitest.config.ts", related: false },
  concurrency: 1,
  cleanTempDir: "always",
  // A busy machine must not pass for a mutant that hangs.
  timeoutMS: 20_000,
  reporters: ["clear-text", "json", "progress-append-only"],
  clearTextReporter: { reportTests: false, logTests: false },
  jsonReporter: { fileName: "test-results/mutation.json" },
  tempDirName: "test-results/stryker",
  ignorePatterns: ["dist", "storybook-static"],
  // Stryker would rewrite this file through TypeScript's JavaScript API, which version 7 lacks.
  tsconfigFile: "none",
};
