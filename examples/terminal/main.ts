import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { createStore, getConnection, getSession } from "@acp-fold/core";
import { isBusy, type Chat, type Link } from "../client/chat.js";
import type { Command } from "../client/spawn.js";
import { DEMO_AGENT } from "../demo-agent/command.js";
import { logIn } from "./login.js";
import { userOfPipe } from "./pipe.js";
import { answerRequests } from "./requests.js";
import { userOnScreen } from "./screen.js";
import { startAgent } from "./start.js";
import type { User } from "./user.js";
import { drawSession, inert } from "./view.js";

const USAGE = "Usage: npm run example:terminal -- [--protocol 1|2] [--cwd DIR] [-- AGENT ARG…]";

const store = createStore();
const quit = new AbortController();
let chat: Chat | undefined;

/** Opens a session and sends each line as a prompt, signing in whenever the agent asks for that. */
async function converse(link: Link, user: User, command: Command, cwd: string): Promise<"done" | "restart"> {
  const isLocked = (): boolean => getConnection(store.getState()).status === "auth_required";
  let unsent: string | undefined;
  chat = undefined;
  for (;;) {
    try {
      chat ??= await link.openChat(cwd);
      const line = unsent ?? (await Promise.race([user.ask(), link.closed]));
      if (line === undefined) return "done";
      unsent = line;
      if (line.trim() !== "") await chat.prompt(line);
    } catch (error) {
      // A prompt's error is drawn with its exchange.
      if (!chat && !isLocked()) throw error;
    }
    if (!isLocked()) unsent = undefined;
    else if ((await logIn(store, link, user, command)) === "restart") return "restart";
  }
}

function interrupt(): void {
  // A cancel fails only when the agent has gone, which is reported anyway.
  if (chat && isBusy(getSession(store.getState(), chat.sessionId))) chat.cancel().catch(() => {});
  else quit.abort();
}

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

  const user = process.stdin.isTTY && process.stdout.isTTY ? userOnScreen(store, interrupt) : userOfPipe();
  quit.signal.addEventListener("abort", user.close);
  try {
    for (let outcome = "restart"; outcome === "restart";) {
      const { link, child } = await startAgent(command, store, version, quit.signal);
      const asking = answerRequests(store, link, user);
      outcome = await converse(link, user, command, resolve(values.cwd ?? "."));
      if (getConnection(store.getState()).status === "closed")
        throw new Error("The agent closed the connection.");
      asking.unsubscribe();
      child.kill();
    }
  } catch (error) {
    if (!quit.signal.aborted) throw error;
  } finally {
    quit.abort();
    if (chat) console.log(drawSession(store.getState(), chat.sessionId).join("\n"));
  }
}

await main().catch((error: unknown) => {
  console.error(inert(error instanceof Error ? error.message : String(error)));
  process.exitCode = 1;
});
