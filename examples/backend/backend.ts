// `backend.ts FOLDER`: resumes the journal, runs one turn of the demo agent into it, and reports to its parent.
import { eventCount, snapshot } from "@acp-fold/core";
import { openChatV2 } from "../client/chat.js";
import { spawnAgent } from "../client/spawn.js";
import { DEMO_AGENT } from "../demo-agent/command.js";
import { openJournal } from "./journal.js";

const [folder = "journal"] = process.argv.slice(2);
const store = await openJournal(folder);
console.log(`backend: starts with ${eventCount(store.getState())} events`);

// The new handshake ends what the last run left in flight, so no call from before a crash goes on spinning.
const { child, stream } = await spawnAgent([...DEMO_AGENT, "--pace=5"]);
const chat = await openChatV2(stream, store, process.cwd());
// The demo agent runs nothing, so it may do as it likes. A real backend asks its user.
store.pendingRequests$.subscribe(([request]) => request && chat.select(request, "allow"));
await chat.prompt("Check greet.");
child.kill();
await chat.closed;

console.log(`backend: ends with ${eventCount(store.getState())} events`);
process.send?.(snapshot(store.getState()));
