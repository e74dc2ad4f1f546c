import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readDeclarations } from "../../scripts/reference/declarations.js";
import { generateReference } from "../../scripts/reference/pages.js";
import { scratchFolder } from "./pages.js";

test("the generated pages say what the code does, and every export has a doc comment", async () => {
  const { pages, undocumented } = await generateReference();
  expect.soft(undocumented).toEqual([]);
  for (const [path, text] of pages) {
    expect.soft(readFileSync(path, "utf8"), `${path} is stale. Run \`npm run reference\`.`).toBe(text);
    // These belong to the definitions, and tell a user nothing.
    expect.soft(text.match(/\b(Shown|EntityOf|ValuesOf|KindOf)<|typeof [A-Z_]{2,}|import\(/g)).toBeNull();
  }
});

test("a declaration keeps its comments, a table's keys are spelled out, and what it mentions is found", () => {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "x.d.ts");
  writeFileSync(
    file,
    `declare const TABLE: { a: 1; b: 2 };
    interface Mode {
      /** Why. */
      fast: boolean;
    }
    /** Told. */
    export declare function told(mode: Mode, key: keyof typeof TABLE): void;
    export declare const bare: 1;
    export {};`,
  );
  expect(readDeclarations([{ title: "x", file }])).toMatchObject({
    entries: [
      {
        exports: [
          { code: "const bare: 1;", comment: "" },
          { code: 'function told(mode: Mode, key: "a" | "b"): void;', comment: "Told." },
        ],
      },
    ],
    mentioned: [{ name: "Mode", fields: [{ name: "fast", type: "boolean", comment: "Why." }] }],
  });
});
