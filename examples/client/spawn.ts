import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { Readable, Writable } from "node:stream";
import { fileURLToPath } from "node:url";
import { ndJsonStream, type Stream } from "@agentclientprotocol/sdk";

export type Command = readonly [program: string, ...args: string[]];

/** Starts an agent that speaks ACP on its standard input and output. The stream suits either version. */
export async function spawnAgent([program, ...args]: Command): Promise<{
  child: ChildProcess;
  stream: Stream;
}> {
  const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
  await once(child, "spawn");
  return { child, stream: ndJsonStream(Writable.toWeb(child.stdin), Readable.toWeb(child.stdout)) };
}

/** The command line that runs one of these examples' TypeScript files. */
export function scriptCommand(script: URL): Command {
  return [process.execPath, "--import", import.meta.resolve("tsx"), fileURLToPath(script)];
}
