import { parseArgs } from "node:util";
import { scriptCommand } from "../client/spawn.js";
import { Scheduler } from "./scheduler.js";
import { startWorker, type Worker } from "./worker.js";

const SHOWN = ["follows", "status", "result", "delivery"];

const { values } = parseArgs({ options: { second: { type: "string", default: "1000" } } });
const workers = new Map<string, Worker>();
let startedAt = 0;

function log(who: string, what: string): void {
  const seconds = (performance.now() - startedAt) / Number(values.second);
  console.log(`${seconds.toFixed(0).padStart(2)} s  ${who.padEnd(6)}  ${what}`);
}

const scheduler = new Scheduler(async (name, prompt) => {
  const worker = workers.get(name);
  if (!worker) throw new Error(`There is no agent called ${name}.`);
  const reply = await worker.prompt(prompt);
  log(name, reply);
  return reply;
});

scheduler.tasks.transitions$.subscribe((change) => {
  if (change.entity === "task" && change.op === "set" && SHOWN.includes(change.field)) {
    log(change.key, `  ${change.field}: ${String(change.after)}`);
  }
});

const agents = scriptCommand(new URL("agents.ts", import.meta.url));
for (const name of ["parent", "child"]) {
  workers.set(name, await startWorker(name, [...agents, name, values.second], scheduler));
}

startedAt = performance.now();
scheduler.enqueue("parent", "Get the bug fixed.");
await scheduler.drained();
for (const worker of workers.values()) worker.stop();
