import type { AcpEvent } from "@acp-fold/core";
import { writeRecording, type Problem, type Recording, type Redactor } from "@acp-fold/core/recording";
import { nameOf, readEvents } from "./input.js";
import { asEvent, withRedacted } from "./problems.js";
import { note } from "./terminal.js";

/** A piece of a log as text, with the file's line for each of its events. */
export interface Rewritten extends Omit<Recording, "events"> {
  readonly text: string;
}

/** Writes the pieces of one log in acp-fold's own format, through a redactor if it is given one. */
export class Rewriter {
  readonly #name: string;
  readonly #redactor: Redactor | undefined;
  /** What has gone into the redactor and not yet come out: an event's line, or a problem. */
  #waiting: (number | Problem)[] = [];

  constructor(name: string, redactor: Redactor | undefined) {
    this.#name = name;
    this.#redactor = redactor;
  }

  push({ events, ...rest }: Recording): Rewritten {
    const { lines, problems } = rest;
    if (!this.#redactor) return { ...rest, ...this.#write(events, lines) };
    this.#waiting = this.#waiting.concat(lines, problems);
    return { ...rest, ...this.#take(this.#redactor.push(events.concat(problems.map(asEvent)))) };
  }

  flush(): Rewritten {
    return this.#take(this.#redactor?.flush() ?? []);
  }

  #take(redacted: readonly AcpEvent[]): Rewritten {
    const taken: Recording = { events: [], lines: [], problems: [] };
    const sources = this.#waiting.splice(0, redacted.length);
    for (const [index, event] of redacted.entries()) {
      const source = sources[index] ?? 1;
      if (typeof source === "number") {
        taken.events.push(event);
        taken.lines.push(source);
      } else taken.problems.push(withRedacted(source, event));
    }
    return { ...this.#write(taken.events, taken.lines), problems: taken.problems };
  }

  #write(events: readonly AcpEvent[], lines: readonly number[]): Omit<Rewritten, "problems"> {
    const written = events.map((event, index) => {
      try {
        return writeRecording([event]);
      } catch (error) {
        // JSON.parse reads deeper nesting than JSON.stringify can write.
        if (!(error instanceof RangeError)) throw error;
        note(`${this.#name}:${lines[index]}: error: Left out a record that is nested too deeply to write.`);
        return "";
      }
    });
    return { text: written.join(""), lines: lines.filter((_, index) => written[index] !== "") };
  }
}

export async function* rewrite(file: string, redactor: Redactor | undefined): AsyncGenerator<Rewritten> {
  const rewriter = new Rewriter(nameOf(file), redactor);
  for await (const piece of readEvents(file)) yield rewriter.push(piece);
  yield rewriter.flush();
}
