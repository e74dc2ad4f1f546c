import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import type { Readable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import spawn from "cross-spawn";
import { reasonOf, UserError } from "../exit.js";
import { Recorder } from "../record/recorder.js";
import { note } from "../terminal.js";

const FORWARDED = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR2"] as const;
/** What a shell exits with when it cannot run a command. */
const CANNOT_RUN = 127;
const QUIET_MS = 200;

export async function record(
  command: string,
  args: string[],
  flags: { out: string; redact: boolean },
): Promise<void> {
  if (flags.out === "-")
    throw new UserError("--out must be a file: standard output carries the agent's messages.");
  // The handlers come first, so that no signal can end this process and leave the agent behind.
  let agent: ChildProcess | undefined;
  for (const signal of FORWARDED) process.on(signal, () => agent?.kill(signal));
  agent = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
  const { stdin, stdout } = agent;
  const failure = await once(agent, "spawn").then(() => undefined, reasonOf);
  if (failure !== undefined || !stdin || !stdout) {
    note(`acp-fold: Cannot start ${command}: ${failure}.`);
    process.exitCode = CANNOT_RUN;
    return;
  }

  // The recorder listens before the pipes do, so a message is in the file before the other side has it.
  const recorder = new Recorder(flags.out, flags);
  recorder.listen("client", process.stdin);
  recorder.listen("agent", stdout);
  process.stdin.pipe(stdin);
  stdout.pipe(process.stdout);
  // When one side stops reading, the other finds out as it would without a proxy.
  stdin.on("error", () => process.stdin.destroy());
  process.stdout.on("error", () => stdout.destroy());

  await once(agent, "exit");
  for (const signal of FORWARDED) process.removeAllListeners(signal);
  await drain(stdout);
  recorder.close();
  await new Promise((resolve) => process.stdout.write("", resolve));
  exitAs(agent);
}

/** Waits for the agent's last output. A process that it left behind may hold the pipe open for ever. */
async function drain(output: Readable): Promise<void> {
  let isBusy = true;
  output.on("data", () => (isBusy = true));
  const closed = new Promise((resolve) => output.once("close", resolve));
  while (!output.destroyed && (isBusy || output.isPaused())) {
    isBusy = output.isPaused();
    await Promise.race([closed, delay(QUIET_MS)]);
  }
}

function exitAs({ exitCode, signalCode }: ChildProcess): never {
  // Node keeps SIGUSR1 for its debugger and ignores SIGPIPE. For those, the status is the one that a shell gives.
  if (signalCode && signalCode !== "SIGUSR1") process.kill(process.pid, signalCode);
  process.exit(signalCode ? 128 + constants.signals[signalCode] : exitCode);
}
