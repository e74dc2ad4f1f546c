import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import type { Row, Section } from "./measure.js";

function gzipped(contents: string, external: string[]): string {
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: process.cwd() },
    external,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  const code = outputFiles.map(({ text }) => text).join("");
  return `${(gzipSync(code, { level: 9 }).length / 1000).toFixed(0)} kB`;
}

function sizeOf(code: string): () => Row {
  return () => ({
    Alone: gzipped(code, ["immer", "rxjs", "zod"]),
    "With immer, rxjs and zod": gzipped(code, []),
  });
}

export const size: Section = {
  subject: "Imports",
  rows: {
    "All of `@acp-fold/core`": sizeOf('export * from "@acp-fold/core";'),
    "`createStore` and `tap`": sizeOf('export { createStore, tap } from "@acp-fold/core";'),
    "The same by `createFold`, for Claude alone": sizeOf(`
      import { createFold, tap } from "@acp-fold/core";
      import { claude } from "@acp-fold/core/agents";
      const { createStore } = createFold({ agents: [claude] });
      export { createStore, tap };`),
    "`initialState` and `reduce`": sizeOf('export { initialState, reduce } from "@acp-fold/core";'),
  },
};
