import { spawnSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { describe, inject } from "vitest";
import { ROOT, run, shellWith } from "./run.js";

/** Stands for the oldest Node that `engines` allows: not every mirror of conda-forge has 20.0. */
export const OLDEST_NODE = "20.1";
export const NEWER_NODE = "24";

const hasMicromamba = spawnSync("micromamba", ["--version"]).status === 0;

/** `describe` for tests that call `installNode`. */
export function describeWithNodes(name: string, body: () => void) {
  if (hasMicromamba) return describe(name, body);
  console.warn(
    `Skipped "${name}": it gets another version of Node through micromamba, which is not on the PATH.`,
  );
  return describe.skip(name, body);
}

/** A shell in which `node`, `npm` and `npx` are conda-forge's build of a version, such as "24" or "20.1". */
export async function installNode(version: string) {
  const prefix = join(mkdtempSync(join(inject("scratch"), "node-")), version);
  const channel = ["--override-channels", "--channel", "conda-forge"];
  await run(ROOT, "micromamba", "create", "--yes", "--prefix", prefix, ...channel, `nodejs=${version}`);
  return shellWith(join(prefix, "bin"));
}
