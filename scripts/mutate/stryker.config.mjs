import { readFileSync } from "node:fs";

const source = (path) => `packages/core/src/${path}.ts`;

/** The lines of one `export const`, in Stryker's `file:from-to` form. */
function linesOf(file, name) {
  const lines = readFileSync(file, "utf8").split("\n");
  const from = lines.findIndex((line) => line.startsWith(`export const ${name}:`));
  if (from < 0) throw new Error(`${file} has no ${name}.`);
  return `${file}:${from + 1}-${lines.indexOf("};", from) + 1}`;
}

const patchTable = [
  ...["protocol/fields", "protocol/updates/tool-calls", "reducer/editor"].map(source),
  linesOf(source("reducer/kinds"), "TOOL_CALL"),
];
const taskDerivation = ["reducer/tasks/derive", "reducer/tasks/update", "reducer/tasks/runs"].map(source);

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
