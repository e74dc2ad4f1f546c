import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { brokenLinks, compileErrors, readPage, ROOT } from "./pages.js";

const pages = [".", "docs", "docs/guides", "docs/reference", "packages/core", "packages/devtools"]
  .flatMap((folder) => readdirSync(join(ROOT, folder)).map((name) => join(folder, name)))
  // An API report lists declarations, which are not examples.
  .filter((path) => path.endsWith(".md") && !path.endsWith("API.md"))
  .map(readPage);

test("every TypeScript block in the READMEs and the manual compiles by itself", () => {
  expect(compileErrors(pages)).toBe("");
});

test("every relative link leads to a file, and to a heading if it names one", () => {
  expect(pages.flatMap(brokenLinks)).toEqual([]);
});

test("a wrong block is reported with its line, and so are a wrong file and a wrong heading", () => {
  const links = "[a](gone.md) [b](architecture.md#gone) [c](architecture.md#layout)";
  const page = {
    path: "docs/wrong.md",
    text: `${links}\n\n\`\`\`ts\nimport { gone } from "@acp-fold/core";\n\`\`\`\n`,
  };
  expect(compileErrors([page])).toMatch(/^docs\/wrong\.md\.1\.ts\(4,10\): .* no exported member 'gone'/);
  expect(brokenLinks(page)).toEqual(["docs/wrong.md: gone.md", "docs/wrong.md: architecture.md#gone"]);
});
