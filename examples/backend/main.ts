import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { crashBackend, runBackend, startMirror } from "./processes.js";

const folder = mkdtempSync(join(tmpdir(), "acp-journal-"));
const signal = await crashBackend(folder, "events.jsonl", 26);
console.log(`The backend got ${signal} halfway through writing its 26th event.`);

const mirror = startMirror(folder);
await mirror.reach(25);
const state = await runBackend(folder);
const mirrored = await mirror.reach(state.events);
mirror.stop();

console.log(
  `The mirror's state ${isDeepStrictEqual(mirrored, state) ? "equals" : "differs from"} the backend's:`,
);
console.table(
  mirrored.sessions.flatMap(({ toolCalls }) => toolCalls),
  ["title", "status"],
);
console.log(`The journal is in ${folder}`);
