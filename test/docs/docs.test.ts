import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { brokenLinks, compileErrors, PAGES, readPage, ROOT } from "./pages.js";

test("every TypeScript block in the READMEs and the manual compiles by itself", () => {
  expect(compileErrors(PAGES)).toBe("");
});

test("every relative link leads to a file, and to a heading if it names one", () => {
  expect(PAGES.flatMap(brokenLinks)).toEqual([]);
});

test("the README leads to every guide, and the reference's index to each of its pages", () => {
  const unlisted = (index, folder, prefix) =>
    readdirSync(join(ROOT, folder)).filter(
      (name) => name !== "README.md" && !readPage(index).text.includes(`(${prefix}${name})`),
    );
  expect(unlisted("README.md", "docs/guides", "docs/guides/")).toEqual([]);
  expect(unlisted("docs/reference/README.md", "docs/reference", "")).toEqual([]);
});

/** As `wc -w` counts them, with code and tables. */
const wordsIn = (pages) => pages.flatMap(({ text }) => text.match(/\S+/g)).length;

test("the quick start and the concepts are at most 2,000 words together", () => {
  expect(wordsIn(["docs/quick-start.md", "docs/concepts.md"].map(readPage))).toBeLessThanOrEqual(2000);
});

test("the README and the manual outside its reference are at most 16,000 words", () => {
  const pages = PAGES.filter(({ path }) => /^(README|docs.(?!reference))/.test(path));
  expect(pages.map(({ path }) => path)).toEqual(
    expect.arrayContaining(["README.md", join("docs/guides/chat.md")]),
  );
  expect(wordsIn(pages)).toBeLessThanOrEqual(16_000);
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
