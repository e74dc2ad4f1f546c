import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { readRecording } from "@acp-fold/core/recording";
import {
  checkReducer,
  compareReducer,
  formatDivergences,
  formatReport,
  type ReducerUnderTest,
} from "@acp-fold/core/testing";
import { loadAcpx } from "./acpx.js";
import { useAcp } from "./use-acp.js";

const { values, positionals: logs } = parseArgs({
  options: { acpx: { type: "string" } },
  allowPositionals: true,
});
const reducer: ReducerUnderTest<unknown> = values.acpx === undefined ? useAcp : await loadAcpx(values.acpx);

// Both are built on an SDK that has v1 alone.
if (logs.length === 0) console.log(formatReport(checkReducer(reducer, { protocolVersion: 1 })));
for (const log of logs) {
  const { events } = readRecording(readFileSync(log, "utf8"));
  console.log(formatDivergences(compareReducer(reducer, events)));
}
