import { basename } from "node:path";
import { createRecordingReader, createRedactor, type Recording } from "@acp-fold/core/recording";
import { describeProblem } from "../problems.js";
import { Rewriter, type Rewritten } from "../rewrite.js";
import { follow } from "./follow.js";

/** How long the file is quiet before what waits for more is given as it stands. */
const HOLD_MS = 1000;

/** The page's side of `feed`. One store serves all runs, so that a paused view outlasts a restart. */
export const MOUNT = `
const store = AcpFold.createStore(AcpFold.initialState(options));
const history = AcpFold.createRecorder(store);
const inspector = AcpFold.mountInspector(element, { options, history, autoFocus: true });
const feed = new EventSource("events");
let name, source;
const on = (type, take) =>
  feed.addEventListener(type, ({ data }) => {
    source = take(data && JSON.parse(data));
    inspector.update({ options, history, name, source, autoFocus: true });
  });
on("start", (file) => {
  name = file;
  document.title = name + " · acp-fold";
  store.reset(AcpFold.initialState(options));
  return { lines: [], problems: [] };
});
on("events", ({ text, lines, problems, skipped = source.skipped }) => {
  for (const line of lines) source.lines.push(line);
  store.dispatchAll(parseLines(text));
  return { ...source, skipped, problems: problems.length > 0 ? source.problems.concat(problems) : source.problems };
});
on("stopped", (stopped) => ({ ...source, stopped: stopped ?? undefined }));
on("error", () => ({ lines: [], problems: [], ...source, stopped: "No longer followed" }));`;

/** A growing log as server-sent events. While the file is quiet it yields empty texts, so that it can be stopped. */
export async function* feed(
  pathNow: () => string,
  { redact }: { readonly redact: boolean },
  tell: (problem: string) => void,
): AsyncGenerator<string> {
  let log = new Log(pathNow(), redact, tell);
  for (;;) {
    for await (const sign of follow(pathNow)) {
      if (sign.type === "start") {
        log = new Log(sign.path, redact, tell);
        yield message("start", basename(sign.path));
      } else if (sign.type === "quiet")
        yield (sign.ms < HOLD_MS ? "" : log.settle()) + log.status(sign.isDeleted);
      else if (log.hasEnded) break;
      else yield log.push(sign.text) + log.status(false);
    }
  }
}

/** One reading of a file, as messages for the page. */
class Log {
  /** It was read as if it ended, so it has to be read again if it goes on after all. */
  hasEnded = false;
  readonly #path: string;
  readonly #tell: (problem: string) => void;
  readonly #reader = createRecordingReader();
  readonly #rewriter: Rewriter;
  /** The last character, until it has been settled. */
  #unsettled: string | undefined;
  #isClosed = false;
  #stopped: string | null = null;

  constructor(path: string, redact: boolean, tell: (problem: string) => void) {
    this.#path = path;
    this.#tell = tell;
    this.#rewriter = new Rewriter(path, redact ? createRedactor() : undefined);
  }

  push(text: string): string {
    this.#unsettled = text.at(-1);
    return this.#pass(this.#reader.push(text));
  }

  /** Gives all that `show` would: a last line without its end, the opening of a proxy's log, or why it is no log. */
  settle(): string {
    if (this.#unsettled === undefined) return "";
    const rest = this.#reader.end();
    this.hasEnded = this.#unsettled !== "\n" || rest.events.length + rest.problems.length > 0;
    this.#unsettled = undefined;
    return this.#pass(rest) + eventsMessage(this.#rewriter.flush());
  }

  /** Tells the page why the log is not live, or that it is again. */
  status(isDeleted: boolean): string {
    const stopped = isDeleted ? "The file was deleted" : this.#isClosed ? "The run has ended" : null;
    return stopped === this.#stopped ? "" : message("stopped", (this.#stopped = stopped));
  }

  #pass(piece: Recording): string {
    for (const problem of piece.problems) this.#tell(describeProblem(this.#path, problem));
    const last = piece.events.at(-1);
    if (last) this.#isClosed = last.from === "host" && last.message.type === "connection.closed";
    return eventsMessage(this.#rewriter.push(piece));
  }
}

function eventsMessage(piece: Rewritten): string {
  return piece.text === "" && piece.problems.length === 0 && !piece.skipped ? "" : message("events", piece);
}

function message(event: string, data: unknown): string {
  return `event: ${event}\ndata: ${JSON.stringify(data)}\n\n`;
}
