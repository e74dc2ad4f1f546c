import { open, type FileHandle } from "node:fs/promises";
import { setTimeout as delay } from "node:timers/promises";
import { getEncoding } from "encoding-sniffer";

/** Polling works where a watcher does not: on network and container mounts, and before the file exists. */
const POLL_MS = 100;
const READ_BYTES = 256 * 1024;
/** How much of what was read must still be in its place for the file to count as the same. */
const COMPARED_BYTES = 1024;

export type Sign =
  /** What came before no longer counts. */
  | { readonly type: "start"; readonly path: string }
  | { readonly type: "text"; readonly text: string }
  | { readonly type: "quiet"; readonly ms: number; readonly isDeleted: boolean };

/** One file from its start, for as long as it only grows. */
class Reading {
  /** What a deleted file held stays on show until there is a new one. */
  isDeleted = false;
  #inode: number | undefined;
  #offset = 0;
  #first = Buffer.alloc(0);
  #last = Buffer.alloc(0);
  #decoder: TextDecoder | undefined;

  constructor(readonly path: string) {}

  /** The text that is new, or `null` if the file has been truncated or replaced. */
  async next(): Promise<string | null> {
    const file = await open(this.path).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "ENOENT") throw error;
    });
    this.isDeleted = !file && this.#inode !== undefined;
    if (!file) return "";
    try {
      const { ino } = await file.stat();
      const bytes = await read(file, this.#offset, READ_BYTES);
      // Compared after the reading, so that no bytes of a new content are taken for more of the old.
      const isSame =
        ino === (this.#inode ??= ino) &&
        this.#first.equals(await read(file, 0, this.#first.length)) &&
        this.#last.equals(await read(file, this.#offset - this.#last.length, this.#last.length));
      return isSame ? this.#take(bytes) : null;
    } finally {
      await file.close();
    }
  }

  #take(bytes: Buffer): string {
    if (bytes.length === 0) return "";
    if (this.#offset === 0) this.#first = Buffer.from(bytes.subarray(0, COMPARED_BYTES));
    this.#last = Buffer.concat([this.#last, bytes.subarray(-COMPARED_BYTES)]).subarray(-COMPARED_BYTES);
    this.#offset += bytes.length;
    // With UTF-8 given as the label, only a byte order mark can choose another encoding.
    this.#decoder ??= new TextDecoder(getEncoding(bytes, { transportLayerEncodingLabel: "utf-8" }));
    return this.#decoder.decode(bytes, { stream: true });
  }
}

async function read(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}

/** Follows the file that `pathNow` names, without end. */
export async function* follow(pathNow: () => string): AsyncGenerator<Sign> {
  for (;;) {
    const reading = new Reading(pathNow());
    yield { type: "start", path: reading.path };
    let ms = 0;
    for (let text; reading.path === pathNow() && (text = await reading.next()) !== null;) {
      ms = text === "" ? await delay(POLL_MS, ms + POLL_MS) : 0;
      yield text === "" ? { type: "quiet", ms, isDeleted: reading.isDeleted } : { type: "text", text };
    }
  }
}
