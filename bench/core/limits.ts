import { initialState, snapshot, type HostMessage, type Options } from "@acp-fold/core";
import { updateLine, withReduce } from "./folds.js";
import { cpuTime, megabytes, milliseconds, race, ratio, type Row, type Section } from "./measure.js";

function* repeat(count: number, line: (n: number) => string): Generator<string> {
  for (let n = 0; n < count; n++) yield line(n);
}

/** Folds an input and one ten times its size. */
function tenfold(size: number, lines: (size: number) => Iterable<string>, options: Options = {}): () => Row {
  return () => {
    let state = initialState({ protocolVersion: 1, ...options });
    const start = state;
    const tenth = race({ tenth: () => withReduce(lines(size), start) })("tenth");
    const time = cpuTime(() => (state = withReduce(lines(size * 10), start)));
    return {
      "CPU time": milliseconds(time),
      "Against a tenth": ratio(time, tenth),
      Snapshot: megabytes(JSON.stringify(snapshot(state)).length),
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
  subject: "Input",
  heapMegabytes: 256,
  rows: {
    "One message of 40 Mi characters": tenfold(4096, (size) => repeat(size, () => messageLine)),
    "A terminal of 40 Mi characters, with its limit lifted": tenfold(4096, terminal, {
      limits: { terminalChars: Infinity },
    }),
    "A terminal of 160 Mi characters, past its limit": tenfold(16_384, terminal),
    "A `_meta` of 10,000 keys, patched 1,000 times": tenfold(1000, largeMeta),
    "A task with 5,000 runs": tenfold(500, manyRuns),
    "A call with 5,000 terminals": tenfold(500, (size) =>
      repeat(size, (n) => callLine({ content: [{ type: "terminal", terminalId: `x${n}` }] })),
    ),
    "20,000 sessions opened and evicted": tenfold(2000, function* (size) {
      for (let n = 0; n < size; n++) {
        yield updateLine({ sessionUpdate: "tool_call", toolCallId: "t", title: "Look" }, `s${n}`);
        yield hostLine({ type: "session.evicted", sessionId: `s${n}` });
      }
    }),
    "An input nested 1,000,000 deep": tenfold(100_000, nested),
    "100,000 invalid events": tenfold(10_000, (size) =>
      repeat(size, () => updateLine({ sessionUpdate: "tool_call" })),
    ),
    "100,000 updates to unknown calls": tenfold(10_000, (size) =>
      repeat(size, (n) => updateLine({ sessionUpdate: "tool_call_update", toolCallId: `t${n}` })),
    ),
    "100,000 notices": tenfold(10_000, (size) =>
      repeat(size, (n) => updateLine({ sessionUpdate: "notice", severity: "info", title: `n${n}` })),
    ),
  },
};
