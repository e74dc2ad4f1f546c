import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inject } from "vitest";
import { ROOT, run } from "./run.js";

export const PACKAGES = ["core", "devtools"];

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

/** These packages, at the versions that the workspace develops with. */
export const pinned = (...names) =>
  names.map((name) => `${name}@${readJson(ROOT, "package.json").devDependencies[name]}`);

export function tarballOf(name: string) {
  const { version } = readJson(ROOT, "packages", name, "package.json");
  return join(inject("repository"), `acp-fold-${name}-${version}.tgz`);
}

export function writeFiles(folder: string, files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** An empty project with these files, and a real recording in run.jsonl. It is removed after the run. */
export function createProject(files: Record<string, string> = {}) {
  const folder = mkdtempSync(join(inject("scratch"), "project-"));
  const manifest = JSON.stringify({ private: true, type: "module" });
  writeFiles(folder, { "package.json": manifest, ...files });
  cpSync(join(ROOT, "fixtures/recordings/claude-agent-acp/v2/read.jsonl"), join(folder, "run.jsonl"));
  return folder;
}

/** Installs both tarballs and any other packages. `shell` is one from `installNode`, for another Node. */
export function install(project: string, others: string[] = [], shell = { run }) {
  const flags = ["--no-audit", "--no-fund", "--prefer-offline"];
  return shell.run(project, "npm", "install", ...flags, ...PACKAGES.map(tarballOf), ...others);
}
