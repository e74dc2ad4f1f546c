import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import type { Row, Section } from "./measure.js";

function gzipped(names: string, external: string[]): string {
  const stdin = { contents: `export ${names} from "@acp-fold/core";`, resolveDir: process.cwd() };
  const { outputFiles } = buildSync({
    stdin,
    external,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  const code = outputFiles.map(({ text }) => text).join("");
  return `${(gzipSync(code, { level: 9 }).length / 1000).toFixed(1)} kB`;
}

function sizeOf(names: string): () => Row {
  return () => ({ alone: gzipped(names, ["immer", "rxjs", "zod"]), "with dependencies": gzipped(names, []) });
}

export const size: Section = {
  title: "Bundle size, minified and gzipped",
  rows: {
    "everything in the core entry": sizeOf("*"),
    "createStore and tap": sizeOf("{ createStore, tap }"),
    "initialState and reduce": sizeOf("{ initialState, reduce }"),
  },
};
