import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { constants, devNull } from "node:os";
import type { Readable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import spawn from "cross-spawn";
import { reasonOf, UserError } from "../exit.js";
import { Recorder } from "../record/recorder.js";
import { note } from "../terminal.js";

const FORWARDED = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR2"] as const;
/** What a shell exits with when it cannot run a command. */
const CANNOT_RUN = 127;
/** How long the last words of an agent that a signal ended have to pass. */
const GRACE_MS = 200;

type Ending = Pick<ChildProcess, "exitCode" | "signalCode">;

export async function record(
  command: string,
  args: string[],
  flags: { out: string; redact: boolean },
): Promise<void> {
  if (flags.out === "-")
    throw new UserError("--out must be a file: standard output carries the agent's messages.");
  // The handlers come first, so that no signal can end this process and leave the agent behind.
  let agent: ChildProcess | undefined;
  const signalled = forwardSignals(() => agent);
  agent = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
  const { stdin, stdout } = agent;
  const failure = await once(agent, "spawn").then(() => undefined, reasonOf);
  if (failure !== undefined || !stdin || !stdout) {
    note(`acp-fold: Cannot start ${command}: ${failure}.`);
    process.exitCode = CANNOT_RUN;
    return;
  }
  // Node closes a child's `stdin` when it exits, but a launcher may have handed that on.
  agent.stdin = null;

  // The recorder listens before the pipes do, so a message is in the file before the other side has it.
  const recorder = new Recorder(flags.out, flags);
  recorder.listen("client", process.stdin);
  recorder.listen("agent", stdout);
  process.stdin.pipe(stdin);
  // When one side stops reading, the other finds out as it would without a proxy.
  stdin.on("error", () => process.stdin.destroy());
  process.stdout.on("error", () => stdout.destroy());

  const finished = Promise.all([once(agent, "exit"), passOn(stdout)]);
  await Promise.race([finished, signalled]);
  const saved = recorder.close();
  exitAs((await Promise.race([signalled, saved])) ?? agent);
}

/** Resolves, with how to exit, once a signal has come and the command is gone. */
function forwardSignals(agentOf: () => ChildProcess | undefined): Promise<Ending> {
  return new Promise((resolve) => {
    for (const signal of FORWARDED) {
      process.on(signal, () => {
        const agent = agentOf();
        if (agent?.kill(signal)) agent.once("exit", () => void delay(GRACE_MS, agent).then(resolve));
        else resolve({ exitCode: null, signalCode: signal });
      });
    }
  });
}

/** Passes output on until it closes, and then lets the client see its end. */
async function passOn(output: Readable): Promise<void> {
  output.pipe(process.stdout);
  await new Promise((resolve) => output.once("close", resolve));
  await new Promise((resolve) => process.stdout.write("", resolve));
  // Node never closes its own stdout. The null device takes its number, so that no file can.
  closeSync(process.stdout.fd);
  openSync(devNull, "w");
}

function exitAs({ exitCode, signalCode }: Ending): never {
  for (const signal of FORWARDED) process.removeAllListeners(signal);
  // Node keeps SIGUSR1 for its debugger and ignores SIGPIPE. For those, the status is the one that a shell gives.
  if (signalCode && signalCode !== "SIGUSR1") process.kill(process.pid, signalCode);
  process.exit(signalCode ? 128 + constants.signals[signalCode] : exitCode);
}
