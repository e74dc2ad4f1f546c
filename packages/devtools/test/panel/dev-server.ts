import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";

/** Runs a command that starts Storybook's dev server, until the test ends. Resolves when it has printed `url`. */
export async function startDevServer(command: string, url: string, cwd = ".", inherited = process.env) {
  const env = { ...inherited, CI: "true", NODE_ENV: "development" };
  const server = spawn(command, { cwd, env, shell: true, detached: true });
  const exited = once(server, "exit");
  onTestFinished(async () => {
    if (server.exitCode === null) process.kill(-server.pid!);
    await exited;
  });
  let output = "";
  await new Promise((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream.on("data", (data) => (output += data).includes(`:${new URL(url).port}/`) && resolve(undefined));
    }
    void exited.then(() => reject(new Error(`${command} ended:\n${output}`)));
  });
}
