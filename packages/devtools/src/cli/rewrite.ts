import type { AcpEvent } from "@acp-fold/core";
import { writeRecording, type Problem, type Recording, type Redactor } from "@acp-fold/core/recording";
import { nameOf, readEvents } from "./input.js";
import { note } from "./terminal.js";

/** A piece of a log as text, with the file's line for each of its events. */
export interface Rewritten extends Omit<Recording, "events"> {
  readonly text: string;
}

/** Writes the pieces of one log in acp-fold's own format, through a redactor if it is given one. */
export class Rewriter {
  readonly #name: string;
  readonly #redactor: Redactor | undefined;
  /** The lines of the events that have gone in and not yet come out. */
  #lines: number[] = [];

  constructor(name: string, redactor: Redactor | undefined) {
    this.#name = name;
    this.#redactor = redactor;
  }

  push({ events, lines, problems }: Recording): Rewritten {
    this.#lines = this.#lines.concat(lines);
    if (!this.#redactor) return { ...this.#write(events), problems };
    return { ...this.#write(this.#redactor.push(events)), problems: problems.map(withoutExcerpt) };
  }

  flush(): Rewritten {
    return { ...this.#write(this.#redactor?.flush() ?? []), problems: [] };
  }

  #write(events: readonly AcpEvent[]): Omit<Rewritten, "problems"> {
    const lines = this.#lines.splice(0, events.length);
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

/** The parser's own words, in brackets, quote a few characters of the line. They could be part of a secret. */
function withoutExcerpt(problem: Problem): Problem {
  return { ...problem, message: problem.message.replace(/ \(.*\)/s, "") };
}

export async function* rewrite(file: string, redactor: Redactor | undefined): AsyncGenerator<Rewritten> {
  const rewriter = new Rewriter(nameOf(file), redactor);
  for await (const piece of readEvents(file)) yield rewriter.push(piece);
  yield rewriter.flush();
}
