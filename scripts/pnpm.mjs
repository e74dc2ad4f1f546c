// Runs the pnpm that `packageManager` names, on a machine that has only Node: node scripts/pnpm.mjs ARGS…
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const { packageManager } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
const { status, error } = spawnSync("npx", ["--yes", packageManager, ...process.argv.slice(2)], {
  stdio: "inherit",
  // On Windows, npx is a batch file.
  shell: process.platform === "win32",
});
if (error) throw error;
process.exitCode = status ?? 1;
