import { defineConfig } from "vitest/config";

const everywhere = ["packages/*/test", "examples", "test"].map((folder) => `${folder}/**`);
const named = (suffix: string): string[] => everywhere.map((folder) => `${folder}/*${suffix}.test.{ts,tsx}`);

// A test's suffix says what it needs beyond Node: Chromium, the ../shared folder, or the npm registry.
const suffixes = ["browser", "shared", "install"];
const buildStorybook = "packages/devtools/test/panel/build-storybook.ts";

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 300_000,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: named(""),
          exclude: ["**/node_modules/**", ...suffixes.flatMap((suffix) => named(`.${suffix}`))],
        },
      },
      ...suffixes.map((name) => ({
        extends: true as const,
        test: { name, include: named(`.${name}`), globalSetup: name === "browser" ? [buildStorybook] : [] },
      })),
    ],
  },
});
