import { constants, openSync, statSync } from "node:fs";
import { format, parse } from "node:path";

const OWNER_ONLY = 0o600;

/**
 * Opens `run.jsonl`, or `run.2.jsonl` and so on if it is taken. An editor restarts its agent with
 * the same command, so refusing would end the user's conversation, and overwriting would lose the last one.
 */
export function openNewFile(wanted: string): { file: number; path: string } {
  const existing = statSync(wanted, { throwIfNoEntry: false });
  // A device, a named pipe or an empty file has nothing to lose. A pipe without a reader must not block.
  if (existing && !(existing.isFile() && existing.size > 0)) {
    return {
      file: openSync(wanted, constants.O_WRONLY | constants.O_APPEND | constants.O_NONBLOCK),
      path: wanted,
    };
  }
  const { dir, name, ext } = parse(wanted);
  for (let number = 1; ; number++) {
    const path = number === 1 ? wanted : format({ dir, name: `${name}.${number}`, ext });
    try {
      return { file: openSync(path, "wx", OWNER_ONLY), path };
    } catch (error) {
      if (!(error instanceof Error && "code" in error && error.code === "EEXIST")) throw error;
    }
  }
}
