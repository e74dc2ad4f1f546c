import { execFileSync } from "node:child_process";
import { createStore, tap, type MessageStream, type Store } from "@acp-fold/core";
import { workloads } from "../workloads.mjs";
import { parse, parseOnly, withReduce } from "./folds.js";
import {
  cpuSince,
  cpuTime,
  median,
  microseconds,
  milliseconds,
  multipleOf,
  ratio,
  WARM_UP_ROUNDS,
  type Row,
  type Section,
} from "./measure.js";

const ROUNDS = 7;

function reducing(): Row {
  const lines = workloads.claudeV1(100_000);
  const { warm, time } = multipleOf(
    () => parseOnly(lines),
    () => withReduce(lines),
    ROUNDS,
  );
  return { "CPU time": microseconds(time / lines.length), Ratio: `${ratio(warm)} \`JSON.parse\`` };
}

type Sent = readonly (readonly [from: string, json: string])[];

/** Parses each message and passes it through a pair of streams, as the SDK's transport does. */
async function passing(
  sent: Sent,
  wrap: (stream: MessageStream<unknown>) => MessageStream<unknown>,
): Promise<number> {
  const start = process.cpuUsage();
  let agent: ReadableStreamDefaultController<unknown> | undefined;
  const { readable, writable } = wrap({
    readable: new ReadableStream({ start: (controller) => void (agent = controller) }),
    writable: new WritableStream(),
  });
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  for (const [from, json] of sent) {
    if (from === "agent") agent?.enqueue(JSON.parse(json));
    await (from === "agent" ? reader.read() : writer.write(JSON.parse(json)));
  }
  return cpuSince(start);
}

function watchedStore(): Store {
  const store = createStore();
  store.pendingRequests$.subscribe();
  return store;
}

async function tapping(newStore: () => Store): Promise<Row> {
  const events = workloads.claudeV1(50_000).map((line) => parse(line));
  const sent: Sent = events.map(({ from, message }) => [from, JSON.stringify(message)]);
  const texts = sent.map(([, json]) => json);
  const times: number[] = [];
  const multiples: number[] = [];
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    const tapped = await passing(sent, (stream) => tap(stream, newStore()));
    const bare = await passing(sent, (stream) => stream);
    const parsing = cpuTime(() => parseOnly(texts));
    if (round < 0) continue;
    // Only the bare streams' own cost is taken off. Parsing stays in, as it does for `reduce`.
    const time = tapped - bare + parsing;
    times.push(time);
    multiples.push(time / parsing);
  }
  return {
    "CPU time": microseconds(median(times) / sent.length),
    Ratio: `${ratio(median(multiples))} \`JSON.parse\``,
  };
}

/** In a plain Node, since the loader that runs this file slows every import. */
function importTime(name: string): number {
  const script = `const start = process.cpuUsage(); await import(process.argv[1]);
    const { user, system } = process.cpuUsage(start); console.log((user + system) / 1000);`;
  return Number(
    execFileSync(process.execPath, ["--input-type=module", "-e", script, name], { encoding: "utf8" }),
  );
}

function importing(): Row {
  const pairs = Array.from({ length: ROUNDS }, () => ({
    core: importTime("@acp-fold/core"),
    sdk: importTime("@agentclientprotocol/sdk"),
  }));
  return {
    "CPU time": milliseconds(median(pairs.map(({ core }) => core))),
    Ratio: `${ratio(median(pairs.map(({ core, sdk }) => core / sdk)))} the SDK's import`,
  };
}

export const costs: Section = {
  subject: "Work",
  processes: 3,
  rows: {
    "An event, parsed and folded by `reduce`": reducing,
    "A message, parsed and passed through `tap` into a store": () => tapping(createStore),
    "The same, with `pendingRequests$` subscribed": () => tapping(watchedStore),
    "Importing core in Node": importing,
  },
};
