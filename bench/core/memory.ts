import { createStore, snapshot, type Store } from "@acp-fold/core";
import { workloads } from "../workloads.mjs";
import { parse, updateLine, withReduce } from "./folds.js";
import { collectGarbage, megabytes, perWorkload, ratio, usualCount, type Section } from "./measure.js";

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

export const memory: Section = {
  title: "Retained heap",
  rows: perWorkload((workload) => {
    const lines = workloads[workload](usualCount(workload));
    // Once before measuring, so that compiled code and the lines' own flattening are not counted.
    withReduce(lines);
    const before = heap();
    const state = withReduce(lines);
    const retained = heap() - before;
    const json = JSON.stringify(snapshot(state)).length;
    return {
      events: (lines.length - 2).toLocaleString("en"),
      heap: megabytes(retained),
      "snapshot JSON": megabytes(json),
      ratio: ratio(retained, json),
    };
  }),
};

export const leak: Section = {
  title: "Heap growth of a subscribed store",
  rows: {
    "10,000 replacements of 1 kB of content": () => {
      const store = createStore();
      store.toolCall$("s", "t").subscribe();
      replaceContent(store, 20_000);
      const before = heap();
      replaceContent(store, 10_000);
      const growth = heap() - before;
      store.complete();
      return { growth: megabytes(growth) };
    },
  },
};
