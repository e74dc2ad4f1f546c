import { spawn } from "node:child_process";
import { once } from "node:events";
import { COMMAND, folder } from "./run.js";

/** Starts `watch` for the length of a test, and resolves to the address that it prints. */
export async function startWatch(args, { onTestFinished }) {
  const child = spawn(process.execPath, [COMMAND, "watch", ...args], { cwd: folder });
  onTestFinished(() => void child.kill());
  let stderr = "";
  child.stderr.on("data", (data) => (stderr += data));
  const [line] = await once(child.stdout, "data");
  return { address: String(line).trim(), child, stderr: () => stderr };
}
