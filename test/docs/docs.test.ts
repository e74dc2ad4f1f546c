import { expect, test } from "vitest";
import { brokenLinks, compileErrors, PAGES } from "./pages.js";

test("every TypeScript block in the READMEs and the manual compiles by itself", () => {
  expect(compileErrors(PAGES)).toBe("");
});

test("every relative link leads to a file, and to a heading if it names one", () => {
  expect(PAGES.flatMap(brokenLinks)).toEqual([]);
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
