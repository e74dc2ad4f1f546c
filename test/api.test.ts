import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { reportApi } from "../scripts/api/report.js";

test.each(["core", "devtools"])("every export of %s has a doc comment, and is in its API report", (name) => {
  const folder = join(import.meta.dirname, "../packages", name);
  const { text, undocumented } = reportApi(folder);
  expect.soft(undocumented).toEqual([]);
  const stored = readFileSync(join(folder, "API.md"), "utf8");
  expect(text, "The API has changed. If that is meant, run `npm run api`.").toBe(stored);
});

test("the report finds a missing comment, and a type that only a signature mentions", () => {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "acp-api-")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "dist"));
  const manifest = { name: "p", exports: { "./x": { types: "./dist/x.d.ts" } } };
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  writeFileSync(
    join(folder, "dist/x.d.ts"),
    'type Mode = "a";\n/** Told. */\nexport declare function told(mode: Mode): void;\nexport declare const bare: 1;\nexport {};',
  );

  const { text, undocumented } = reportApi(folder);
  expect(undocumented).toEqual(["p/x: bare"]);
  expect(text).toContain("const bare: 1;\n\nfunction told(mode: Mode): void;");
  expect(text).toContain('type Mode = "a";');
});
