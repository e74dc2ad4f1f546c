import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");

// What the workspace's own scripts add to the environment would let a project find the workspace's packages,
// or tell pnpm that a new copy is already installed.
const INHERITED = /^(NODE_PATH|NODE_ENV|VITEST.*|pnpm_config_verify_deps_before_run)$/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)));
env.PATH = env.PATH.split(delimiter)
  .filter((folder) => !folder.includes("node_modules"))
  .join(delimiter);

/** Runs a command and gives its standard output. A failure carries all that it printed. */
export function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd, env, maxBuffer: 2 ** 26 }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
  });
}

/** A new repository with the checkout's files as they are now, and nothing installed or built. */
export async function copyRepository(folder: string) {
  const files = await run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0")) {
    if (file !== "" && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  }
  await run(folder, "git", "init", "--quiet");
  await run(folder, "git", "add", "--all");
  const settings = [
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.invalid",
    "-c",
    "commit.gpgsign=false",
  ];
  await run(folder, "git", ...settings, "commit", "--quiet", "--no-verify", "--message=Copy");
}

/** An empty project with these files, and a real recording in run.jsonl. */
export function createProject(folder: string, files: Record<string, string>) {
  const manifest = JSON.stringify({ private: true, type: "module" });
  for (const [name, text] of Object.entries({ "package.json": manifest, ...files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  cpSync(join(ROOT, "fixtures/recordings/claude-agent-acp/v2/read.jsonl"), join(folder, "run.jsonl"));
  return folder;
}
