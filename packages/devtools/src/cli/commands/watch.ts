import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { access, constants, stat } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import { basename, dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { reasonOf, UserError } from "../exit.js";
import type { FoldFlags } from "../input.js";
import { pageOf } from "../page.js";
import { note, print } from "../terminal.js";
import { feed, MOUNT } from "../watch/feed.js";
import { newestRun } from "../watch/runs.js";

const LOOPBACK = "127.0.0.1";
const HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy": "frame-ancestors 'none'",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
};
const MAX_PROBLEMS_TOLD = 100;

export async function watch(
  file: string,
  flags: FoldFlags & { port?: number; redact: boolean },
): Promise<void> {
  await requireFollowable(file);
  const page = (await pageOf({ title: basename(file), mount: MOUNT, isLive: true }, flags)).join("");
  const pathNow = newestRun(file);
  // Each open page reads the file for itself, so the server holds nothing of it.
  const told = new Set<string>();
  const tellOnce = (problem: string): void => {
    if (told.has(problem) || told.size >= MAX_PROBLEMS_TOLD) return;
    told.add(problem);
    note(problem);
  };

  const server = createServer();
  const host = await listen(server, flags.port ?? 0);
  const root = `/${randomBytes(16).toString("hex")}/`;
  server.on("request", ({ headers, method, url }, response) => {
    const answer = (status: number, type: string): typeof response =>
      response.writeHead(status, { ...HEADERS, "Content-Type": `${type}; charset=utf-8` });
    // A site whose name has been pointed at this address sends its own name here.
    if (headers.host !== host)
      answer(403, "text/plain").end("Open the address that acp-fold watch printed.\n");
    else if (method === "GET" && url === root) answer(200, "text/html").end(page);
    else if (method === "GET" && url === `${root}events`) {
      pipeline(feed(pathNow, flags, tellOnce), answer(200, "text/event-stream")).catch(
        (error: NodeJS.ErrnoException) => {
          if (error.syscall === "open" || error.syscall === "read")
            tellOnce(`acp-fold: Cannot read ${pathNow()}: ${reasonOf(error)}.`);
        },
      );
    } else answer(404, "text/plain").end("Not found.\n");
  });
  await print([[`http://${host}${root}`]]);
  note(
    `${existsSync(pathNow()) ? "Following" : "Waiting for"} ${pathNow()}. Open that address, and press Ctrl+C here to stop.`,
  );
}

/** The file need not exist yet. */
async function requireFollowable(file: string): Promise<void> {
  if (file === "-") throw new UserError("watch needs a file, which it can read again for each page.");
  const found = await stat(file).catch(() => undefined);
  if (found && !found.isFile()) throw new UserError(`Cannot follow ${file}: it is not a regular file.`);
  // Its folder is read too, for the runs that follow it.
  for (const path of found ? [file, dirname(file)] : [dirname(file)]) {
    await access(path, constants.R_OK).catch((error: unknown) => {
      throw new UserError(`Cannot read ${found ? path : file}: ${reasonOf(error)}.`);
    });
  }
}

/** Resolves to the `Host` header that a browser will send. */
async function listen(server: Server, port: number): Promise<string> {
  await once(server.listen(port, LOOPBACK), "listening").catch((error: unknown) => {
    throw new UserError(`Cannot listen on port ${port}: ${reasonOf(error)}.`);
  });
  const address = server.address();
  return new URL(`http://${LOOPBACK}:${typeof address === "object" ? address?.port : port}`).host;
}
