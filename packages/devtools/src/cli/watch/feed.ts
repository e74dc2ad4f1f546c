import { basename } from "node:path";
import { createRecordingReader, createRedactor, type RecordingReader } from "@acp-fold/core/recording";
import { Rewriter } from "../rewrite.js";
import { follow } from "./follow.js";

/** How long a chunk that may end in the start of a secret waits for the next one. */
const HOLD_MS = 1000;

/** The page's side of `feed`. */
export const MOUNT = `
const inspector = AcpFold.mountInspector(element, { options, autoFocus: true });
const source = new EventSource("events");
let store, props;
const showAs = (name) => {
  document.title = name + " · acp-fold";
  inspector.update({ ...props, name });
};
source.addEventListener("start", ({ data }) => {
  store = AcpFold.createStore(AcpFold.initialState(options));
  props = { options, history: AcpFold.createRecorder(store), name: JSON.parse(data), autoFocus: true };
  showAs(props.name);
});
source.addEventListener("events", ({ data }) => store.dispatchAll(parseLines(JSON.parse(data))));
source.addEventListener("error", () => props && showAs(props.name + " (no longer followed)"));`;

/** A growing log as server-sent events. While the file is quiet it yields empty texts, so that it can be stopped. */
export async function* feed(
  pathNow: () => string,
  { redact }: { readonly redact: boolean },
  tell: (problem: string) => void,
): AsyncGenerator<string> {
  const logAt = (path: string): Log => ({
    path,
    reader: createRecordingReader(),
    rewriter: new Rewriter(path, redact ? createRedactor() : undefined),
  });
  let log = logAt(pathNow());
  for await (const sign of follow(pathNow)) {
    if (sign.type === "start") {
      log = logAt(sign.path);
      yield message("start", basename(sign.path));
    } else if (sign.type === "text") {
      const { text, problems } = log.rewriter.push(log.reader.push(sign.text));
      for (const problem of problems)
        tell(`${log.path}:${problem.line}: ${problem.severity}: ${problem.message}`);
      yield message("events", text);
    } else yield message("events", sign.ms < HOLD_MS ? "" : log.rewriter.flush().text);
  }
}

interface Log {
  readonly path: string;
  readonly reader: RecordingReader;
  readonly rewriter: Rewriter;
}

function message(event: string, text: string): string {
  return text === "" ? "" : `event: ${event}\ndata: ${JSON.stringify(text)}\n\n`;
}
