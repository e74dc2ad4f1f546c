import { defineConfig } from "vitest/config";

const everywhere = ["packages/*/test", "examples", "test"].map((folder) => `${folder}/**`);
const named = (suffix: string): string[] => everywhere.map((folder) => `${folder}/*${suffix}.test.{ts,tsx}`);

// A test's suffix says what it needs beyond Node: Chromium, the ../shared folder, or the npm registry.
const needs = {
  browser: { globalSetup: ["packages/devtools/test/panel/build-storybook.ts"] },
  shared: {},
  install: { globalSetup: ["test/install/pack.ts"], testTimeout: 600_000, hookTimeout: 600_000 },
};

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 300_000,
    experimental: { fsModuleCache: true },
    // What is built already needs no transform.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          // Loading the library anew costs more than most files' tests. So a test puts back any global that it
          // changes, and a helper's top-level code runs once for many files.
          isolate: false,
          include: named(""),
          exclude: ["**/node_modules/**", ...Object.keys(needs).flatMap((suffix) => named(`.${suffix}`))],
        },
      },
      ...Object.entries(needs).map(([name, options]) => ({
        extends: true as const,
        test: { name, include: named(`.${name}`), ...options },
      })),
    ],
  },
});
