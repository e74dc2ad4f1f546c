import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };

const root = join(import.meta.dirname, "..");
const names = Object.keys(manifest.exports)
  .filter((path) => path !== "." && path !== "./package.json")
  .map((path) => path.slice(2));

// An entry without one of these conditions would bring a second copy of what it shares with the others.
test.each(names)("the entry %s resolves as the main one does, and has its file in src/node", (name) => {
  const like = JSON.stringify(manifest.exports["."])
    .replaceAll("node/index", `node/${name}`)
    .replaceAll("/index", `/${name}/index`);
  expect(JSON.stringify(manifest.exports[`./${name}`])).toBe(like);
  expect(manifest.typesVersions["*"][name]).toEqual([`./dist/cjs/${name}/index.d.ts`]);
  expect(existsSync(join(root, `src/node/${name}.ts`))).toBe(true);
});

test("in Node, each entry exports what it does for a bundler", () => {
  const script = `
    const keysOf = async (path) => Object.keys(await import(path));
    const pairs = [];
    for (const path of process.argv.slice(1))
      pairs.push([await keysOf("@acp-fold/core" + path.slice(1)), await keysOf("./dist/" + path + "/index.js")]);
    console.log(JSON.stringify(pairs));`;
  const paths = [".", ...names.map((name) => `./${name}`)];
  const args = ["--input-type=module", "-e", script, ...paths];
  const pairs = JSON.parse(execFileSync(process.execPath, args, { cwd: root, encoding: "utf8" }));
  expect(pairs).toHaveLength(paths.length);
  for (const [forNode, forBundlers] of pairs) expect(forNode).toEqual(forBundlers);
});

test("a bundler that targets Node gets the separate modules, once for import and require", () => {
  const contents = 'export { reduce } from "@acp-fold/core"; require("@acp-fold/core/recording");';
  const { metafile } = buildSync({
    stdin: { contents, resolveDir: root },
    absWorkingDir: root,
    bundle: true,
    platform: "node",
    write: false,
    metafile: true,
  });
  const files = Object.keys(metafile.inputs);
  expect(files).toContain("dist/recording/index.js");
  expect(files.filter((file) => /^dist\/(node|cjs)\//.test(file))).toEqual([]);
});
