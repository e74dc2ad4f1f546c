import { constants, openSync, statSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { openOwnerOnly } from "../owner-only.js";
import { numberedPath } from "./numbered.js";

/** Where a recording goes. */
export interface Output {
  readonly path: string;
  /** How many bytes wait in memory for a slow reader. */
  backlog(): number;
  write(text: string): void;
  /** Resolves when nothing waits any more. */
  end(): Promise<void>;
}

/** Throws if it cannot be opened. A later failure goes to `onError`. */
export function openOutput(path: string, onError: (error: unknown) => void): Output {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isFIFO()) return openPipe(path, onError);
  // A device or an empty file has nothing to lose.
  const opened =
    existing && !(existing.isFile() && existing.size > 0)
      ? { file: openOwnerOnly(path, "a"), path }
      : openNewFile(path);
  return {
    path: opened.path,
    backlog: () => 0,
    write(text) {
      try {
        writeFileSync(opened.file, text);
      } catch (error) {
        onError(error);
      }
    },
    end: () => Promise.resolve(),
  };
}

/** A named pipe's reader may be slow or absent, and the conversation must not wait for it. */
function openPipe(path: string, onError: (error: unknown) => void): Output {
  const fd = openSync(path, constants.O_WRONLY | constants.O_NONBLOCK);
  const pipe = new Socket({ fd, readable: false }).on("error", onError);
  return {
    path,
    backlog: () => pipe.writableLength,
    write: (text) => void pipe.write(text),
    end: () => new Promise((resolve) => pipe.write("", () => resolve())),
  };
}

/**
 * Opens the first numbered path that is free. An editor restarts its agent with
 * the same command, so refusing would end the user's conversation, and overwriting would lose the last one.
 */
function openNewFile(wanted: string): { file: number; path: string } {
  for (let number = 1; ; number++) {
    const path = numberedPath(wanted, number);
    try {
      return { file: openOwnerOnly(path, "wx"), path };
    } catch (error) {
      if (!(error instanceof Error && "code" in error && error.code === "EEXIST")) throw error;
    }
  }
}
