import { existsSync } from "node:fs";
import { numberedPath } from "../record/numbered.js";

/**
 * Gives the file to follow now. `record` saves a restarted agent's run under the next number,
 * so that is the newest such file that has appeared since this was called, or else the one that was named.
 */
export function newestRun(wanted: string): () => string {
  let current = wanted;
  let next = 2;
  while (existsSync(numberedPath(wanted, next))) next++;
  return () => {
    while (existsSync(numberedPath(wanted, next))) current = numberedPath(wanted, next++);
    // Once the numbered runs are cleared away, `record` starts from the plain name again.
    if (current !== wanted && !existsSync(current)) [current, next] = [wanted, 2];
    return current;
  };
}
