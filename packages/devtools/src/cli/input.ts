import { createReadStream, existsSync, fstatSync, statSync } from "node:fs";
import type { Readable } from "node:stream";
import { fold, initialState, type AcpState, type Options } from "@acp-fold/core";
import { createRecordingReader, type Recording } from "@acp-fold/core/recording";
import { DecodeStream } from "encoding-sniffer";
import { reasonOf, UserError } from "./exit.js";
import { loadExtension } from "./extensions.js";
import { brief, count } from "./format.js";
import { requireMemory } from "./memory.js";
import { note, showProgress } from "./terminal.js";

/** The flags of every command that folds a file. */
export interface FoldFlags {
  readonly protocol?: "1" | "2";
  readonly dialect?: "spec" | "t3code";
  /** The paths of modules. */
  readonly extension?: readonly string[];
}

const PROGRESS_EVERY_MS = 250;
const MAX_PROBLEMS_SHOWN = 20;

/** The options that are plain JSON. */
export function optionsOf({ protocol, dialect }: FoldFlags): Options {
  return { protocolVersion: protocol && ({ 1: 1, 2: 2 } as const)[protocol], dialect };
}

export async function initialStateOf(flags: FoldFlags): Promise<AcpState> {
  const extensions = await Promise.all((flags.extension ?? []).map(loadExtension));
  const twice = extensions.find(
    ({ name }, index) => extensions.findIndex((one) => one.name === name) < index,
  );
  if (twice) throw new UserError(`Two extensions have the name ${brief(twice.name)}. Each needs its own.`);
  return initialState({ ...optionsOf(flags), extensions });
}

export function nameOf(file: string): string {
  return file === "-" ? "<stdin>" : file;
}

export function requireOneStdin(files: readonly string[]): void {
  if (files.filter((file) => file === "-").length > 1)
    throw new UserError("Only one file can be standard input.");
}

/** With `>> file`, a command would spoil the log, and could read its own output without end. */
export function requireOtherOutput(file: string): void {
  const output = fstatSync(1, { bigint: true });
  if (!output.isFile() || (file !== "-" && !existsSync(file))) return;
  const input = file === "-" ? fstatSync(0, { bigint: true }) : statSync(file, { bigint: true });
  if (input.dev === output.dev && input.ino === output.ino)
    throw new UserError(`${nameOf(file)} is also where the output goes. Send that to another file.`);
}

/** Reads a file, or standard input for `-`, a piece at a time, and then says what it skipped. */
export async function* readPieces(file: string): AsyncGenerator<Recording> {
  requireOtherOutput(file);
  const reader = createRecordingReader();
  const source: Readable = file === "-" ? process.stdin : createReadStream(file);
  // With UTF-8 given as the label, only a byte order mark can choose another encoding.
  const text = source.pipe(new DecodeStream({ transportLayerEncodingLabel: "utf-8" }));
  source.on("error", (error) =>
    text.destroy(new UserError(`Cannot read ${nameOf(file)}: ${reasonOf(error)}.`)),
  );
  const stopProgress = trackProgress(file, source);
  try {
    for await (const piece of text) {
      yield reader.push(String(piece));
      requireMemory(nameOf(file));
    }
    const last = reader.end();
    yield last;
    for (const { line, count: times, what } of last.skipped ?? []) {
      note(`${nameOf(file)}:${line}: skipped ${what}${times > 1 ? `, and ${times - 1} more` : ""}`);
    }
  } finally {
    stopProgress();
    source.destroy();
  }
}

function trackProgress(file: string, source: Readable): () => void {
  let bytes = 0;
  source.on("data", (chunk: Buffer) => (bytes += chunk.length));
  const timer = setInterval(() => {
    const size = file === "-" ? 0 : statSync(file, { throwIfNoEntry: false })?.size;
    showProgress(
      `Reading: ${(bytes / 1e6).toFixed(0)} MB${size ? `, ${Math.floor((100 * bytes) / size)}%` : ""}`,
    );
  }, PROGRESS_EVERY_MS);
  return () => {
    clearInterval(timer);
    showProgress("");
  };
}

/** Like `readPieces`, but it tells the user of problems, and refuses a file without ACP traffic. */
export async function* readEvents(file: string): AsyncGenerator<Recording> {
  let events = 0;
  let problems = 0;
  for await (const piece of readPieces(file)) {
    for (const { line, severity, message } of piece.problems) {
      if (++problems <= MAX_PROBLEMS_SHOWN) note(`${nameOf(file)}:${line}: ${severity}: ${message}`);
    }
    events += piece.events.length;
    yield piece;
  }
  if (problems > MAX_PROBLEMS_SHOWN) {
    note(
      `${nameOf(file)}: ${count(problems - MAX_PROBLEMS_SHOWN, "more problem")}. acp-fold check lists them all.`,
    );
  }
  if (events === 0) throw new UserError(`${nameOf(file)} has no ACP traffic that could be read.`);
}

/** Folds a file, up to and including event `lastSeq`. */
export async function foldFile(file: string, start: AcpState, lastSeq = Infinity): Promise<AcpState> {
  let state = start;
  let wanted = lastSeq + 1;
  for await (const { events } of readEvents(file)) {
    state = fold(events.slice(0, wanted), state);
    wanted -= events.length;
    if (wanted <= 0) break;
  }
  return state;
}
