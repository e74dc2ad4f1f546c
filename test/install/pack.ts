import { cpSync, existsSync, mkdtempSync, readdirSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { ROOT, run } from "./run.js";

/** Left in each package before it is packed, as by a source file that has since been deleted. */
export const STALE_FILE = "dist/stale.js";

/** Packs a clean copy of the checkout, once for all the install tests. */
export default async function pack(project: TestProject) {
  const scratch = mkdtempSync(join(tmpdir(), "acp-install-"));
  const repository = join(scratch, "acp-fold");
  await copyRepository(repository);
  for (const name of readdirSync(join(repository, "packages"))) {
    cpSync(import.meta.filename, join(repository, "packages", name, STALE_FILE));
  }
  await run(repository, "npm", "run", "pack");
  project.provide("scratch", scratch);
  project.provide("repository", repository);
  return () => rm(scratch, { recursive: true });
}

/** A new repository with the checkout's files as they are now, and nothing installed or built. */
async function copyRepository(folder: string) {
  const files = await run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0")) {
    if (file !== "" && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  }
  await run(folder, "git", "init", "--quiet");
  await run(folder, "git", "add", "--all");
  const settings = [
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.invalid",
    "-c",
    "commit.gpgsign=false",
  ];
  await run(folder, "git", ...settings, "commit", "--quiet", "--no-verify", "--message=Copy");
}
