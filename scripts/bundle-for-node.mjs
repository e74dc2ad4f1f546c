// Node pays for each file that it imports, so it gets core as a few chunks, which all entries share.
// Bundlers keep the separate modules, since they cannot shake a chunk as well.
import { readdirSync, readFileSync } from "node:fs";
import { build } from "esbuild";

const rxjsIndex = readFileSync("node_modules/rxjs/dist/esm/index.js", "utf8");

/** The index of rxjs loads over 200 files, which costs more than all of core. rxjs exports each file too. */
function importFromItsFile(name) {
  const [, path] = new RegExp(` ${name}[, ].*from '\\.(.+)'`).exec(rxjsIndex);
  return `import { ${name} } from "rxjs${path}";`;
}

const rxjsByFile = {
  name: "rxjs by file",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/^import \{ (.+?),? \} from "rxjs";/gm, (_, names) =>
        names.split(", ").map(importFromItsFile).join(" "),
      ),
    })),
};

await build({
  // The compiler's own output for these is replaced, so that `tsc` alone never leaves Node a stale build.
  entryPoints: readdirSync("src/node").map((name) => `dist/node/${name.replace(/ts$/, "js")}`),
  outdir: "dist/node",
  allowOverwrite: true,
  bundle: true,
  splitting: true,
  format: "esm",
  packages: "external",
  plugins: [rxjsByFile],
  sourcemap: true,
  sourcesContent: false,
  logLevel: "warning",
});
