import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, inject, test } from "vitest";
import { expectFolded, FOLD_PROGRAMS } from "./programs.js";
import { createProject, install, readJson } from "./projects.js";
import { ROOT, run } from "./run.js";

const { dependencies, peerDependencies } = readJson(ROOT, "packages/core/package.json");
const lowest = Object.entries<string>({ ...dependencies, ...peerDependencies }).map(
  ([name, range]) => `${name}@${range.replace("^", "")}`,
);

const FOLD_EACH = `
  import { readFileSync } from "node:fs";
  import { fold, restore, snapshot } from "@acp-fold/core";
  import { readRecording } from "@acp-fold/core/recording";
  for (const path of process.argv.slice(1))
    console.log(JSON.stringify(snapshot(restore(snapshot(fold(readRecording(readFileSync(path, "utf8")).events))))));`;

const project = createProject({
  ...FOLD_PROGRAMS,
  "piped.cts": `
    import { createStore, foldEvents, sessionUpdate, type AcpState, type Session } from "@acp-fold/core";
    import { map, of, type Observable } from "rxjs";

    const event = sessionUpdate({ sessionId: "s", update: { sessionUpdate: "tool_call", toolCallId: "t", title: "Read" } });
    const states: Observable<AcpState> = of(event).pipe(foldEvents());
    states.subscribe((state) => {
      const sessions: Observable<readonly Session[]> = createStore(state).sessions$;
      sessions.pipe(map((all) => all[0]?.id)).subscribe(console.log);
    });`,
});
beforeAll(() => install(project, ["--save-exact", "typescript@5", ...lowest]));

test("a project on the lowest version of each of core's ranges keeps its one copy of each", async () => {
  const paths = await run(project, "npm", "ls", "--all", "--parseable", "--long");
  const installed = paths.split("\n").flatMap((line) => /:((immer|rxjs|zod)@[\d.]+)/.exec(line)?.[1] ?? []);
  expect(installed.sort()).toEqual(lowest.toSorted());
});

test("the project's own operators compile and run on the store's observables", async () => {
  // The exports of an rxjs this old do not name its types, so only this resolution finds them.
  const flags = [
    "--strict",
    "--skipLibCheck",
    "--target",
    "es2022",
    "--module",
    "commonjs",
    "--moduleResolution",
    "node",
  ];
  await run(project, "node_modules/.bin/tsc", ...flags, "piped.cts");
  expect(await run(project, "node", "piped.cjs")).toBe("s\n");
});

test("require and the command work", async () => {
  const state = expectFolded(await run(project, "node", "--no-experimental-require-module", "fold.cjs"));
  expect(JSON.parse(await run(project, "node_modules/.bin/acp-fold", "show", "run.jsonl", "--json"))).toEqual(
    state,
  );
});

test("every recording folds as it does with the newest versions", async () => {
  const fixtures = join(ROOT, "fixtures");
  const paths = readdirSync(fixtures, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".jsonl"))
    .map((name) => join(fixtures, name));
  const foldIn = (folder) => run(folder, "node", "--input-type=module", "-e", FOLD_EACH, ...paths);
  const newest = await foldIn(inject("repository"));
  expect(newest.trim().split("\n")).toHaveLength(paths.length);
  expect(await foldIn(project)).toBe(newest);
});
