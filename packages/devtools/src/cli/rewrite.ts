import { redact, writeRecording, type Recording } from "@acp-fold/core/recording";
import { nameOf, readEvents } from "./input.js";
import { note } from "./terminal.js";

/** A piece of a log as text, with the file's line for each of its events. */
interface Rewritten extends Omit<Recording, "events"> {
  readonly text: string;
}

/** A log as text in acp-fold's own format, a piece at a time. */
export async function* rewrite(file: string, flags: { readonly redact: boolean }): AsyncGenerator<Rewritten> {
  for await (const { events, lines, problems } of readEvents(file)) {
    const written = events.map((event, index) => {
      try {
        return writeRecording([flags.redact ? redact(event) : event]);
      } catch (error) {
        // JSON.parse reads deeper nesting than JSON.stringify can write.
        if (!(error instanceof RangeError)) throw error;
        note(`${nameOf(file)}:${lines[index]}: error: Left out a record that is nested too deeply to write.`);
        return "";
      }
    });
    yield { text: written.join(""), lines: lines.filter((_, index) => written[index] !== ""), problems };
  }
}
