import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, inject, test } from "vitest";
import { STALE_FILE } from "./pack.js";
import { expectFolded, FOLD_PROGRAMS } from "./programs.js";
import { createProject, install, PACKAGES, readJson, tarballOf } from "./projects.js";
import { ROOT, run } from "./run.js";

describe("both tarballs, in an empty project", () => {
  const project = createProject();
  const folderOf = (name) => join(project, "node_modules/@acp-fold", name);
  beforeAll(() => install(project));

  test("they bring neither React nor Storybook", () => {
    const installed = readdirSync(join(project, "node_modules"));
    expect(installed.filter((name) => /react|storybook|rxjs/.test(name))).toEqual(["rxjs"]);
  });

  test.each(PACKAGES)("%s holds only what it should, and nothing from an earlier build", (name) => {
    expect(readdirSync(folderOf(name)).sort()).toEqual([
      "LICENSE",
      "README.md",
      "dist",
      "package.json",
      "src",
    ]);
    expect(existsSync(join(folderOf(name), STALE_FILE))).toBe(false);
  });

  test.each(PACKAGES)("the source maps of %s lead to its sources", (name) => {
    const folder = folderOf(name);
    // The standalone bundle is mostly React, and is copied into pages.
    const built = readdirSync(join(folder, "dist"), { recursive: true, encoding: "utf8" })
      .filter((file) => /\.(js|d\.ts)$/.test(file) && file !== "standalone.js")
      .map((file) => join(folder, "dist", file));
    const sources = built.flatMap((file) =>
      readJson(`${file}.map`).sources.map((path) => join(dirname(file), path)),
    );
    expect(sources).toContain(join(folder, "src/index.ts"));
    expect(sources.filter((source) => !existsSync(source))).toEqual([]);
  });
});

describe.each(PACKAGES)("the tarball of %s", (name) => {
  const npx = (tool, ...args) => run(inject("scratch"), "npx", "--yes", tool, tarballOf(name), ...args);
  const attw = (...args) => npx("@arethetypeswrong/cli@0.18.5", "--format=ascii", ...args);
  const entries = Object.entries(readJson(ROOT, "packages", name, "package.json").exports);

  test("passes publint", async () => {
    expect(await npx("publint@0.3.25", "--strict")).toContain("All good");
  });

  test("has the right types for each entry, in every resolution mode that can load it", async () => {
    const typed = entries.filter(([, target]) => target.types);
    const pathsOf = (list) => list.map(([path]) => path);
    const dual = typed.filter(([, target]) => target.require);
    expect(await attw("--entrypoints", ...pathsOf(dual))).toContain("No problems found");
    if (dual.length === typed.length) return;
    expect(await attw("--profile=esm-only", "--entrypoints", ...pathsOf(typed))).toContain(
      `@acp-fold/${name}`,
    );
  });
});

test("pnpm installs core from a git URL, in both module formats", async () => {
  const project = createProject(FOLD_PROGRAMS);
  const url = `git+${pathToFileURL(inject("repository")).href}`;
  const add = ["add", `--allow-build=@acp-fold/core@${url}`, `${url}#path:packages/core`];
  await run(project, "node", join(ROOT, "scripts/pnpm.mjs"), ...add);
  expectFolded(await run(project, "node", "fold.mjs"));
  expect(existsSync(join(project, "node_modules/@acp-fold/core/dist/cjs/index.js"))).toBe(true);
});
