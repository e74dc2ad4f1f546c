import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, vi } from "vitest";

export const COMMAND = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const ENV = { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined };

/** The folder in which the command runs. */
export const folder = mkdtempSync(join(tmpdir(), "acp-fold-"));
afterAll(() => {
  rmSync(folder, { recursive: true, force: true });
  // The next test file loads this module anew, and so gets a folder of its own.
  vi.resetModules();
});

export function save(name, content) {
  writeFileSync(join(folder, name), content);
  return name;
}

/** Runs the built command. `status` is its exit status, or the signal that ended it. */
export function run(args, input: string | Uint8Array = "", nodeFlags = []) {
  return new Promise<{ status; stdout: string; stderr: string; bytes: Buffer }>((resolve) => {
    const options = { cwd: folder, env: ENV, encoding: "buffer", maxBuffer: Infinity } as const;
    const child = execFile(process.execPath, [...nodeFlags, COMMAND, ...args], options, (_, bytes, stderr) =>
      resolve({
        status: child.exitCode ?? child.signalCode,
        stdout: String(bytes),
        stderr: String(stderr),
        bytes,
      }),
    );
    child.stdin.on("error", () => {}).end(input);
  });
}
