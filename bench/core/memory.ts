import { createStore, snapshot, type Store } from "@acp-fold/core";
import { workloads } from "../workloads.mjs";
import { parse, updateLine, withReduce } from "./folds.js";
import { collectGarbage, megabytes, perWorkload, type Row, usualCount, type Section } from "./measure.js";

function heap(): number {
  collectGarbage();
  collectGarbage();
  // Node keeps some long strings outside the heap.
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

function replaceContent(store: Store, times: number): void {
  for (let n = 0; n < times; n++) {
    const content = [{ type: "content", content: { type: "text", text: `${n}`.padEnd(1000, ".") } }];
    store.dispatch(
      parse(updateLine({ sessionUpdate: "tool_call", toolCallId: "t", title: "Build", content })),
    );
  }
}

/** A store keeps no log, so what is replaced is freed. */
function replacing(): Row {
  const store = createStore();
  store.toolCall$("s", "t").subscribe();
  replaceContent(store, 20_000);
  const before = heap();
  replaceContent(store, 10_000);
  return {
    Heap: megabytes(Math.max(heap() - before, 0)),
    "Its snapshot as JSON": megabytes(JSON.stringify(snapshot(store.getState())).length),
  };
}

export const memory: Section = {
  subject: "Stream",
  rows: {
    ...perWorkload((workload) => {
      const lines = workloads[workload](usualCount(workload));
      // Once before measuring, so that compiled code and the lines' own flattening are not counted.
      withReduce(lines);
      const before = heap();
      const state = withReduce(lines);
      const retained = heap() - before;
      const json = JSON.stringify(snapshot(state)).length;
      return {
        Heap: megabytes(retained),
        "Its snapshot as JSON": megabytes(json),
      };
    }),
    "10,000 updates to a store, each replacing 1 kB of a call": replacing,
  },
};
