import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, inject, test } from "vitest";
import { createProject, install, PACKAGES, readJson, tarballOf } from "./projects.js";
import { ROOT, run } from "./run.js";

const FOLD = `
import { readFileSync } from "node:fs";
import { fold, snapshot } from "@acp-fold/core";
import { readRecording } from "@acp-fold/core/recording";
import { assertToolCall } from "@acp-fold/core/testing";
const { events } = readRecording(readFileSync("run.jsonl", "utf8"));
assertToolCall(events, "toolu_read_1", { status: "completed" });
console.log(JSON.stringify(snapshot(fold(events))));
`;

async function foldIn(project) {
  const state = JSON.parse(await run(project, process.execPath, "fold.js"));
  expect(state.sessions[0].toolCalls).toMatchObject([{ title: "Read notes.txt", status: "completed" }]);
  return state;
}

describe("both tarballs, in an empty project", () => {
  const project = createProject({ "fold.js": FOLD });
  beforeAll(() => install(project));

  test("the API and the command fold a recording alike, without React or Storybook", async () => {
    expect(readdirSync(join(project, "node_modules")).filter((name) => /react|storybook/.test(name))).toEqual(
      [],
    );
    const command = (...args) => run(project, "npx", "--no", "acp-fold", ...args);
    expect(JSON.parse(await command("show", "run.jsonl", "--json"))).toEqual(await foldIn(project));
    await command("view", "run.jsonl", "--out", "run.html");
    expect(readFileSync(join(project, "run.html"), "utf8")).toContain("toolu_read_1");
  });

  test.each(PACKAGES)("%s holds only what it should, and its source maps lead to its sources", (name) => {
    const folder = join(project, "node_modules/@acp-fold", name);
    expect(readdirSync(folder).sort()).toEqual(["LICENSE", "README.md", "dist", "package.json", "src"]);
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

test.each(PACKAGES)("%s passes publint and attw", async (name) => {
  const npx = (tool, ...args) => run(inject("scratch"), "npx", "--yes", tool, tarballOf(name), ...args);
  expect(await npx("publint@0.3.25", "--strict")).toContain("All good");
  // standalone.js is a file for a script tag, and has nothing to import.
  const attw = ["--profile=esm-only", "--exclude-entrypoints=standalone.js", "--format=ascii"];
  expect(await npx("@arethetypeswrong/cli@0.18.5", ...attw)).toContain(`@acp-fold/${name}`);
});

test("pnpm installs core from a git URL", async () => {
  const project = createProject({ "fold.js": FOLD });
  const url = `git+${pathToFileURL(inject("repository")).href}`;
  await run(
    project,
    "npx",
    "--yes",
    readJson(ROOT, "package.json").packageManager,
    "add",
    `--allow-build=@acp-fold/core@${url}`,
    `${url}#path:packages/core`,
  );
  await foldIn(project);
});
