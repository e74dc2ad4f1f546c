import { initialState, listDiagnostics, snapshot, type Options } from "@acp-fold/core";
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

export const limits: Section = {
  title: "Ten times the input, and every limit passed, in a heap of 256 MB",
  heapMegabytes: 256,
  rows: {
    "one message": tenfold(4096, "Ki characters", (size) => repeat(size, () => messageLine)),
    "a terminal below its limit": tenfold(4096, "Ki characters", terminal, {
      limits: { terminalChars: Infinity },
    }),
    "a terminal past its limit": tenfold(16_384, "Ki characters", terminal),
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
