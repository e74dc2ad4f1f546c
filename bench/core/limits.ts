import { initialState, listDiagnostics, snapshot, type HostMessage, type Options } from "@acp-fold/core";
import { updateLine, withReduce } from "./folds.js";
import { megabytes, milliseconds, race, ratio, type Row, type Section } from "./measure.js";

function* repeat(count: number, line: (n: number) => string): Generator<string> {
  for (let n = 0; n < count; n++) yield line(n);
}

/** Folds an input and one ten times its size. */
function tenfold(
  size: number,
  unit: string,
  lines: (size: number) => Iterable<string>,
  options: Options = {},
): () => Row {
  return () => {
    const start = initialState({ protocolVersion: 1, ...options });
    const time = race(
      { usual: () => withReduce(lines(size), start), large: () => withReduce(lines(size * 10), start) },
      3,
    );
    const state = withReduce(lines(size * 10), start);
    return {
      "large input": `${(size * 10).toLocaleString("en")} ${unit}`,
      time: milliseconds(time("large")),
      "against a tenth": ratio(time("large"), time("usual")),
      snapshot: megabytes(JSON.stringify(snapshot(state)).length),
      "limit-exceeded": listDiagnostics(state).some(({ code }) => code === "limit-exceeded") ? "yes" : "no",
    };
  };
}

const terminalLine = updateLine({
  sessionUpdate: "terminal_output_chunk",
  terminalId: "x",
  data: Buffer.from("é.".repeat(512)).toString("base64"),
});
const messageLine = updateLine({
  sessionUpdate: "agent_message_chunk",
  content: { type: "text", text: ".".repeat(1024) },
});
const terminal = (kilochars: number): Iterable<string> => repeat(kilochars, () => terminalLine);

function nested(depth: number): string[] {
  const line = updateLine({ sessionUpdate: "tool_call", toolCallId: "t", title: "Deep", rawInput: "here" });
  return [line.replace('"here"', "[".repeat(depth) + "]".repeat(depth))];
}

const callLine = (fields: object): string =>
  updateLine({ sessionUpdate: "tool_call", toolCallId: "t", title: "Large", ...fields });
const hostLine = (message: HostMessage): string => JSON.stringify({ from: "host", message });

function* largeMeta(keys: number): Generator<string> {
  yield callLine({ _meta: Object.fromEntries(Array.from({ length: keys }, (_, n) => [`key-${n}`, n])) });
  yield* repeat(keys / 10, (n) => callLine({ _meta: { [`progress-${n}`]: n } }));
}

function* manyRuns(runs: number): Generator<string> {
  yield hostLine({ type: "task.delegated", taskId: "T", sessionId: "s", childId: "c" });
  for (const status of ["queued", "running", "completed"] as const)
    yield* repeat(runs, (n) => hostLine({ type: "run.updated", childId: "c", runId: `run-${n}`, status }));
}

export const limits: Section = {
  title: "Ten times the input, and every limit passed, in a heap of 256 MB",
  heapMegabytes: 256,
  rows: {
    "one message": tenfold(4096, "Ki characters", (size) => repeat(size, () => messageLine)),
    "a terminal below its limit": tenfold(4096, "Ki characters", terminal, {
      limits: { terminalChars: Infinity },
    }),
    "a terminal past its limit": tenfold(16_384, "Ki characters", terminal),
    "a large _meta, patched once for every ten keys": tenfold(1000, "keys", largeMeta),
    "a task's runs": tenfold(500, "runs", manyRuns),
    "a call's terminals": tenfold(500, "terminals", (size) =>
      repeat(size, (n) => callLine({ content: [{ type: "terminal", terminalId: `x${n}` }] })),
    ),
    "sessions opened and evicted": tenfold(2000, "sessions", function* (size) {
      for (let n = 0; n < size; n++) {
        yield updateLine({ sessionUpdate: "tool_call", toolCallId: "t", title: "Look" }, `s${n}`);
        yield hostLine({ type: "session.evicted", sessionId: `s${n}` });
      }
    }),
    nesting: tenfold(100_000, "levels", nested),
    diagnostics: tenfold(10_000, "bad events", (size) =>
      repeat(size, () => updateLine({ sessionUpdate: "tool_call" })),
    ),
    orphans: tenfold(10_000, "orphans", (size) =>
      repeat(size, (n) => updateLine({ sessionUpdate: "tool_call_update", toolCallId: `t${n}` })),
    ),
    notices: tenfold(10_000, "notices", (size) =>
      repeat(size, (n) => updateLine({ sessionUpdate: "notice", severity: "info", title: `n${n}` })),
    ),
  },
};
