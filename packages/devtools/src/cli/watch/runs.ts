import { readdirSync, statSync, type Stats } from "node:fs";
import { basename, dirname } from "node:path";
import { numberedPath } from "../record/numbered.js";

/** The folder may be as large as `/tmp`, and each open page asks ten times a second. */
const SCAN_MS = 300;

/**
 * Gives the file to follow now. `record` saves a restarted agent's run under the first number that is free, so
 * numbers say nothing of age. It is the run that was written last at first, and then each that begins.
 */
export function newestRun(wanted: string): () => string {
  let current = wanted;
  let known = new Map<string, Stats>();
  let scannedAt = -Infinity;
  return () => {
    if (performance.now() - scannedAt < SCAN_MS) return current;
    const runs = runsOf(wanted);
    const begun = [...runs].filter(([path, now]) => hasBegun(now, known.get(path)));
    current = begun.sort(([, a], [, b]) => b.mtimeMs - a.mtimeMs)[0]?.[0] ?? current;
    known = runs;
    scannedAt = performance.now();
    return current;
  };
}

/** A new file may get the inode of one that was just deleted, and `record` also takes a file that is empty. */
function hasBegun(now: Stats, before: Stats | undefined): boolean {
  if (!before || now.ino !== before.ino || now.birthtimeMs !== before.birthtimeMs) return true;
  return now.size > 0 && (before.size === 0 || now.size < before.size);
}

function runsOf(wanted: string): Map<string, Stats> {
  const folder = dirname(wanted);
  const names = statSync(folder, { throwIfNoEntry: false }) ? readdirSync(folder) : [];
  const numbered = names.flatMap((name) =>
    Array.from(name.matchAll(/\.(\d+)/g), ([, number]) => numberedPath(wanted, Number(number))).filter(
      (path) => basename(path) === name,
    ),
  );
  return new Map(
    [wanted, ...numbered].flatMap((path) => {
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats?.isFile() ? [[path, stats]] : [];
    }),
  );
}
