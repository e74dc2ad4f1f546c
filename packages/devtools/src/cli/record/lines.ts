import type { Readable } from "node:stream";

/** The longest message that ACP's SDK accepts. */
export const MAX_LINE_BYTES = 32 * 1024 * 1024;
const NEWLINE = 0x0a;

/**
 * Calls back with each line in the same tick as its last byte, and with `null` for one past the limit.
 * The result ends the line that is under way, for a stream that is given up before its end.
 */
export function forEachLine(
  stream: Readable,
  onLine: (line: string | null, bytes: number) => void,
): () => void {
  let pieces: Buffer[] = [];
  let size = 0;
  const add = (piece: Buffer): void => {
    size += piece.length;
    if (size > MAX_LINE_BYTES) pieces = [];
    else pieces.push(piece);
  };
  const endLine = (): void => {
    onLine(size > MAX_LINE_BYTES ? null : new TextDecoder().decode(Buffer.concat(pieces)), size);
    [pieces, size] = [[], 0];
  };
  stream.on("data", (chunk: Buffer) => {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      add(chunk.subarray(start, end));
      endLine();
    }
    add(chunk.subarray(start));
  });
  stream.on("end", endLine);
  return endLine;
}
