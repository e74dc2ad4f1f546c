import { existsSync, readdirSync, readFileSync } from "node:fs";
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

  test("Node gets core as a bundle, whose entries share their code and the project's rxjs", async () => {
    const script = `
      import { createStore } from "@acp-fold/core";
      import { Observable } from "rxjs";
      console.log(createStore().state$ instanceof Observable);`;
    expect(await run(project, "node", "--input-type=module", "-e", script)).toBe("true\n");
    const folder = join(folderOf("core"), "dist/node");
    const files = readdirSync(folder).filter((name) => name.endsWith(".js"));
    const sources = files.flatMap((name) => readJson(folder, `${name}.map`).sources);
    expect(sources).toContain("../../src/store/store.ts");
    expect(sources).toEqual([...new Set(sources)]);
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

  test("npm would publish it, and finds nothing to correct", async () => {
    // Its scripts have run for the tarball already.
    const command = "npm publish --dry-run --ignore-scripts 2>&1";
    const printed = await run(join(inject("repository"), "packages", name), "sh", "-c", command);
    expect(printed).toContain(`+ @acp-fold/${name}@`);
    expect(
      printed.split("\n").filter((line) => /npm (warn|error)/i.test(line) && !/logged in/.test(line)),
    ).toEqual([]);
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

test("the README's command installs both from a git URL", async () => {
  const project = createProject(FOLD_PROGRAMS);
  const [command] = /^pnpm add (.*\\\n)*.*/m.exec(readFileSync(join(ROOT, "README.md"), "utf8"));
  const url = `git+${pathToFileURL(inject("repository")).href}`;
  const script = `URL=$1 PNPM=$2; pnpm() { node "$PNPM" "$@"; }; ${command}`;
  await run(project, "bash", "-c", script, "bash", url, join(ROOT, "scripts/pnpm.mjs"));
  expectFolded(await run(project, "node", "fold.mjs"));
  expect(existsSync(join(project, "node_modules/@acp-fold/core/dist/cjs/index.js"))).toBe(true);
  expect(await run(project, "node_modules/.bin/acp-fold", "show", "run.jsonl")).toContain("Read notes.txt");
});
