import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { marked } from "marked";

export const ROOT = join(import.meta.dirname, "../..");

/** `path` is relative to the repository. */
export interface Page {
  path: string;
  text: string;
}

export const readPage = (path: string): Page => ({ path, text: readFileSync(join(ROOT, path), "utf8") });

export const PAGES = [".", "docs", "docs/guides", "docs/reference", "packages/core", "packages/devtools"]
  .flatMap((folder) => readdirSync(join(ROOT, folder)).map((name) => join(folder, name)))
  // The page of the API lists declarations, which are not examples.
  .filter((path) => path.endsWith(".md") && !path.endsWith("api.md"))
  .map(readPage);

/** A new folder inside the repository, so that the packages resolve from it. */
export function scratchFolder() {
  mkdirSync(join(ROOT, "test-results"), { recursive: true });
  return mkdtempSync(join(ROOT, "test-results/docs-"));
}

function tokensOf({ text }: Page) {
  const tokens = [];
  void marked.walkTokens(marked.lexer(text), (token) => void tokens.push(token));
  return tokens;
}

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page: Page) {
  return tokensOf(page)
    .filter(({ type }) => type === "heading")
    .map(({ text }) =>
      text
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, "")
        .replaceAll(" ", "-"),
    );
}

export function brokenLinks(page: Page) {
  const isBroken = (href: string) => {
    const [file, anchor] = href.split("#").map(decodeURIComponent);
    const path = file === "" ? page.path : join(dirname(page.path), file);
    if (!existsSync(join(ROOT, path))) return true;
    return anchor !== undefined && path.endsWith(".md") && !anchorsOf(readPage(path)).includes(anchor);
  };
  return tokensOf(page)
    .filter(
      ({ type, href }) => (type === "link" || type === "image") && !URL.canParse(href) && isBroken(href),
    )
    .map(({ href }) => `${page.path}: ${href}`);
}

/** Each block as a module of its own, moved down so that an error has its line in the page. */
export function blocksOf(page: Page) {
  const fenced = tokensOf(page).filter(({ type }) => type === "code");
  return fenced
    .filter(({ lang }) => /^(tsx?|typescript)\b/.test(lang ?? ""))
    .map((token, index) => {
      const { text, raw, lang } = token;
      const linesAbove = page.text.slice(0, Math.max(page.text.indexOf(raw), 0)).split("\n").length;
      const next = fenced.slice(fenced.indexOf(token) + 1).find((each) => each.lang !== "sh");
      return {
        name: `${page.path}.${index + 1}.${lang.startsWith("tsx") ? "tsx" : "ts"}`,
        text: "\n".repeat(linesAbove) + text,
        runs: lang.endsWith(" run"),
        output: next?.lang === "text output" ? next.text : undefined,
      };
    });
}

/** The compiler's errors for the pages' code. A block that imports `node:stream` is compiled without the DOM, whose streams differ. */
export function compileErrors(pages: Page[]) {
  const folder = scratchFolder();
  const modules = pages.flatMap(blocksOf);
  const compile = (lib: string[], group: typeof modules) => {
    if (group.length === 0) return "";
    const compilerOptions = {
      lib,
      noEmit: true,
      jsx: "react-jsx",
      types: ["node"],
      moduleDetection: "force",
      noUnusedLocals: false,
      noUnusedParameters: false,
    };
    const config = {
      extends: "../../tsconfig.base.json",
      compilerOptions,
      files: group.map(({ name }) => name),
    };
    writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, "--pretty", "false"], {
      cwd: folder,
      encoding: "utf8",
    });
    return status === 0 ? "" : stdout + stderr || "tsc failed";
  };
  try {
    for (const { name, text } of modules) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    const forNode = modules.filter(({ text }) => text.includes('"node:stream"'));
    const others = modules.filter((module) => !forNode.includes(module));
    return compile(["es2023"], forNode) + compile(["es2023", "dom"], others);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
