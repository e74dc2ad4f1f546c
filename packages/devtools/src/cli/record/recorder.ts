import type { Readable } from "node:stream";
import type { AcpEvent } from "@acp-fold/core";
import { createRedactor, parseExactly, writeRecording, type Redactor } from "@acp-fold/core/recording";
import { reasonOf } from "../exit.js";
import { count } from "../format.js";
import { note } from "../terminal.js";
import { gapMark } from "./gap.js";
import { forEachLine, MAX_LINE_BYTES } from "./lines.js";
import { openOutput, type Output } from "./output.js";

type Side = "client" | "agent";

/** How long a chunk that may end in the start of a secret waits for the next one. */
const HOLD_MS = 2000;
const MAX_BACKLOG_BYTES = 4 * MAX_LINE_BYTES;

/** Saves traffic as it passes. Nothing that goes wrong in here may disturb the conversation. */
export class Recorder {
  readonly #redactor: Redactor | undefined;
  /** The JSON text of each message as it passed, so that one without secrets is saved to the letter. */
  readonly #sources = new WeakMap<AcpEvent, string>();
  readonly #lineEnders: (() => void)[] = [];
  /** How many of each side's messages were dropped since a slow reader last had room. */
  readonly #dropped = new Map<Side, number>();
  #output: Output | undefined;
  #held = 0;
  #release: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(path: string, flags: { readonly redact: boolean }) {
    this.#redactor = flags.redact ? createRedactor() : undefined;
    const giveUp = (error: unknown): void => {
      note(
        `acp-fold: Cannot write ${this.#output?.path ?? path}: ${reasonOf(error)}. The conversation goes on unrecorded.`,
      );
      this.#output = undefined;
    };
    try {
      this.#output = openOutput(path, giveUp);
      if (this.#output.path !== path)
        note(`acp-fold: ${path} exists, so this run is saved in ${this.#output.path}.`);
    } catch (error) {
      giveUp(error);
    }
  }

  listen(from: Side, stream: Readable): void {
    const endLine = forEachLine(stream, (line, bytes) => {
      if (!this.#output || this.#isClosed || line?.trim() === "") return;
      if (this.#output.backlog() > MAX_BACKLOG_BYTES) {
        this.#dropped.set(from, (this.#dropped.get(from) ?? 0) + 1);
        return;
      }
      this.#markDropped();
      this.#save(line === null ? tooLong(from, bytes) : this.#read(from, line));
    });
    this.#lineEnders.push(endLine);
  }

  /** Saves the rest at once. Resolves when a slow reader has taken it. */
  async close(): Promise<void> {
    for (const endLine of this.#lineEnders) endLine();
    this.#markDropped();
    this.#save({ at: Date.now(), from: "host", message: { type: "connection.closed" } });
    this.#flush();
    this.#isClosed = true;
    const removed = this.#redactor?.removed ?? 0;
    if (removed > 0 && this.#output)
      note(`acp-fold: Removed ${count(removed, "secret")} from ${this.#output.path}.`);
    await this.#output?.end();
  }

  #read(from: Side, line: string): AcpEvent {
    const at = Date.now();
    try {
      const event = { at, from, message: parseExactly(line) };
      // In JSON a carriage return can only be white space, but to the reader it ends a line.
      this.#sources.set(event, line.trim().replaceAll("\r", " "));
      return event;
    } catch {
      // A line that is not JSON is saved as text, so that `check` can point to it.
      return { at, from, message: line };
    }
  }

  #save(event: AcpEvent): void {
    const decided = this.#redactor?.push([event]) ?? [event];
    this.#held += 1 - decided.length;
    for (const each of decided) this.#write(each);
    // The wait counts from the first event that is held, so a busy stream cannot prolong it.
    if (decided.length > 0) this.#stopWaiting();
    if (this.#held > 0) this.#release ??= setTimeout(() => this.#flush(), HOLD_MS);
  }

  #flush(): void {
    this.#stopWaiting();
    this.#held = 0;
    for (const event of this.#redactor?.flush() ?? []) this.#write(event);
  }

  #stopWaiting(): void {
    clearTimeout(this.#release);
    this.#release = undefined;
  }

  #write(event: AcpEvent): void {
    const { at, from } = event;
    const head = `{"at":${at},"from":"${from}","message":`;
    const source = this.#sources.get(event);
    const line = source === undefined ? writeRecording([event]) : `${head}${source}}\n`;
    // Escapes and marks can make a message longer than it was.
    const bytes = Buffer.byteLength(line) - `${head}}\n`.length;
    if (from !== "host" && bytes > MAX_LINE_BYTES) this.#write(tooLong(from, bytes));
    else this.#output?.write(line);
  }

  #markDropped(): void {
    for (const [from, amount] of this.#dropped)
      this.#save(
        gap(from, `${count(amount, "message")} of the ${from}, for which the file's reader was too slow`),
      );
    this.#dropped.clear();
  }
}

function gap(from: Side, what: string): AcpEvent {
  note(`acp-fold: Passed unsaved: ${what}.`);
  return gapMark(from, what);
}

function tooLong(from: Side, bytes: number): AcpEvent {
  return gap(from, `a line of ${count(bytes, "byte")} from the ${from}, which is over the limit of 32 MiB`);
}
