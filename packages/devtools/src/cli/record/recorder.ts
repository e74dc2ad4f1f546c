import { writeFileSync } from "node:fs";
import type { Readable } from "node:stream";
import type { AcpEvent } from "@acp-fold/core";
import { redact, writeRecording } from "@acp-fold/core/recording";
import { reasonOf } from "../exit.js";
import { note } from "../terminal.js";
import { forEachLine, MAX_LINE_BYTES } from "./lines.js";
import { openNewFile } from "./new-file.js";

/** Saves traffic as it passes. Nothing that goes wrong in here may disturb the conversation. */
export class Recorder {
  readonly #redacts: boolean;
  #path: string;
  #file: number | undefined;

  constructor(path: string, flags: { readonly redact: boolean }) {
    this.#redacts = flags.redact;
    this.#path = path;
    try {
      ({ file: this.#file, path: this.#path } = openNewFile(path));
      if (this.#path !== path) note(`acp-fold: ${path} exists, so this run is saved in ${this.#path}.`);
    } catch (error) {
      this.#giveUp(error);
    }
  }

  listen(from: "client" | "agent", stream: Readable): void {
    forEachLine(stream, (line) => {
      if (line === null)
        note(`acp-fold: A line from the ${from} passed unsaved: it is over ${MAX_LINE_BYTES} bytes.`);
      else if (line.trim() !== "") this.#save({ at: Date.now(), from, message: parseOrKeep(line) });
    });
  }

  close(): void {
    this.#save({ at: Date.now(), from: "host", message: { type: "connection.closed" } });
    this.#file = undefined;
  }

  #save(event: AcpEvent): void {
    if (this.#file === undefined) return;
    try {
      writeFileSync(this.#file, writeRecording([this.#redacts ? redact(event) : event]));
    } catch (error) {
      if (error instanceof RangeError)
        note(`acp-fold: A message from the ${event.from} passed unsaved: it nests too deeply.`);
      else this.#giveUp(error);
    }
  }

  #giveUp(error: unknown): void {
    note(`acp-fold: Cannot write ${this.#path}: ${reasonOf(error)}. The conversation goes on unrecorded.`);
    this.#file = undefined;
  }
}

/** A line that is not JSON is saved as text, so that `check` can point to it. */
function parseOrKeep(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return line;
  }
}
