import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that an environment variable names, or else one of these on PATH. Nothing is downloaded. */
export function findBrowser(variable: string, names: readonly string[]): string {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find((one) => existsSync(one));
  if (path === undefined) throw new Error(`No ${names[0]} was found. Put it on PATH, or set ${variable}.`);
  return path;
}
