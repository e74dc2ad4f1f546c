import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export interface File {
  readonly type: string;
  readonly text: string;
}

const inPage = (name: string): string => fileURLToPath(new URL(`page/${name}`, import.meta.url));

/** The page's files, by path. They are held in memory, so the server never reads one that a request names. */
export async function buildPage(cwd: string): Promise<ReadonlyMap<string, File>> {
  const { outputFiles } = await build({
    entryPoints: [inPage("main.tsx"), inPage("style.css")],
    bundle: true,
    splitting: true,
    format: "esm",
    outdir: "page",
    write: false,
    define: { CWD: JSON.stringify(cwd), "process.env.NODE_ENV": '"production"' },
  });
  const files = new Map([["", { type: "text/html", text: await readFile(inPage("index.html"), "utf8") }]]);
  for (const { path, text } of outputFiles)
    files.set(basename(path), { type: path.endsWith(".css") ? "text/css" : "text/javascript", text });
  return files;
}
