import { fchmodSync, fstatSync, openSync } from "node:fs";

const OWNER_ONLY = 0o600;

/** Opens a file for traffic, which others on the machine must not read. A file that exists is made so too. */
export function openOwnerOnly(path: string, flags: "a" | "w" | "wx"): number {
  const file = openSync(path, flags, OWNER_ONLY);
  const stats = fstatSync(file);
  if (flags !== "wx" && stats.isFile() && stats.mode & 0o077) fchmodSync(file, OWNER_ONLY);
  return file;
}
