// Runs each block that is fenced as `ts run`. What it prints must equal the `text output` block after it.
// A block without one checks itself, with vitest or node:assert.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { format } from "node:util";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import * as common from "./given/common.js";
import { blocksOf, PAGES, scratchFolder } from "./pages.js";

const folder = scratchFolder();
afterAll(() => {
  rmSync(folder, { recursive: true });
  vi.unstubAllGlobals();
});

/** Makes a global of each name that the block declares, and imports it. */
async function run(page, { name, text }) {
  const path = join(import.meta.dirname, "given", basename(page.path).replace(/md$/, "ts"));
  const given = { ...common, ...(existsSync(path) ? await import(path) : {}) };
  for (const [, declared] of text.matchAll(/^declare (?:const|function) ([\w$]+)/gm)) {
    if (!(declared in given)) throw new Error(`${path} must export a function that makes "${declared}".`);
    vi.stubGlobal(declared, await given[declared]());
  }
  const file = join(folder, name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  await import(file);
}

for (const page of PAGES) {
  for (const block of blocksOf(page).filter(({ runs }) => runs)) {
    if (block.text.includes('from "vitest"')) {
      describe(block.name, () => run(page, block));
      continue;
    }
    test(`${block.name} does what the page says`, async () => {
      const lines = [];
      const log = vi.spyOn(console, "log").mockImplementation((...parts) => lines.push(format(...parts)));
      onTestFinished(() => log.mockRestore());
      await run(page, block);
      if (block.output === undefined) expect(block.text).toContain('from "node:assert');
      else await vi.waitFor(() => expect(lines.join("\n")).toBe(block.output));
    });
  }
}
