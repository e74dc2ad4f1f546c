import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { createStore } from "@acp-fold/core";
import type { Command } from "../client/spawn.js";
import { DEMO_AGENT } from "../demo-agent/command.js";
import { runFromPipe } from "./pipe.js";
import { runOnScreen } from "./screen.js";
import { startChat } from "./start.js";
import { drawSession, inert } from "./view.js";

const USAGE = "Usage: npm run example:terminal -- [--protocol 1|2] [--cwd DIR] [-- AGENT ARG…]";

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { protocol: { type: "string" }, cwd: { type: "string" }, help: { type: "boolean" } },
  });
  if (values.help) return console.log(USAGE);
  const version = ([1, 2] as const).find((known) => String(known) === values.protocol);
  if (values.protocol !== undefined && !version) throw new Error(`--protocol is 1 or 2.\n${USAGE}`);
  const [program, ...args] = positionals;
  const command: Command = program === undefined ? DEMO_AGENT : [program, ...args];

  const store = createStore();
  const { chat, child } = await startChat(command, store, resolve(values.cwd ?? "."), version);
  let hasAgentLeft = false;
  void chat.closed.then(() => (hasAgentLeft = true));
  try {
    await (process.stdin.isTTY && process.stdout.isTTY ? runOnScreen : runFromPipe)(chat, store);
    if (hasAgentLeft) throw new Error("The agent closed the connection.");
  } finally {
    console.log(drawSession(store.getState(), chat.sessionId).join("\n"));
    child.kill();
  }
}

await main().catch((error: unknown) => {
  console.error(inert(error instanceof Error ? error.message : String(error)));
  process.exitCode = 1;
});
