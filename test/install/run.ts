import { execFile } from "node:child_process";
import { delimiter, join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");

// What the workspace's own scripts add to the environment would let a project find the workspace's packages,
// tell pnpm that a new copy is already installed, or decide about colours.
const INHERITED = /^(NODE_PATH|NODE_ENV|VITEST.*|FORCE_COLOR|NO_COLOR|pnpm_config_verify_deps_before_run)$/;
const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)));
const path = inherited.PATH.split(delimiter).filter((folder) => !folder.includes("node_modules"));

/** A user's shell, which looks for programs in these folders first. */
export function shellWith(...folders: string[]) {
  const env = { ...inherited, PATH: [...folders, ...path].join(delimiter) };

  /** Runs a command and gives its standard output. A failure carries all that it printed. */
  function run(cwd: string, program: string, ...args: string[]): Promise<string> {
    return new Promise((resolve, reject) => {
      execFile(program, args, { cwd, env, maxBuffer: 2 ** 26 }, (error, stdout) =>
        error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
      ).stdin.end();
    });
  }
  return { env, run };
}

export const { run } = shellWith();
