import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { DEMO_AGENT } from "../../examples/demo-agent/command.js";
import { blocksOf, readPage, ROOT, scratchFolder } from "./pages.js";

test("the quick start's client ends on the screen that the page shows, and its log can be read", () => {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [{ text, output }] = blocksOf(readPage("docs/quick-start.md"));
  writeFileSync(join(folder, "client.mts"), text);
  const node = (...args) => execFileSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  const command = join(ROOT, "packages/devtools/dist/cli/main.js");

  const recorded = [process.execPath, command, "record", "--out", "run.jsonl", "--", ...DEMO_AGENT];
  const screens = node("--import", "tsx", "client.mts", ...recorded, "--pace", "0");
  expect(screens.slice(screens.lastIndexOf("user: ")).trimEnd()).toBe(output);
  expect(node(command, "show", "run.jsonl")).toContain("I did not run the tests.");
});
