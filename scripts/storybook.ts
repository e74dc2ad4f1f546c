import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import sirv from "sirv";

export interface Served {
  readonly url: string;
  readonly stop: () => Promise<void>;
}

/** Builds a project's static Storybook, and serves it on a free port of 127.0.0.1. */
export async function serveStaticStorybook(project = "."): Promise<Served> {
  const output = await mkdtemp(join(tmpdir(), "acp-fold-storybook-"));
  await promisify(execFile)(
    "npx",
    ["--no", "--", "storybook", "build", "--quiet", "--disable-telemetry", "--output-dir", output],
    {
      cwd: project,
      // Under a test runner's NODE_ENV, the build would have React's development code.
      env: { ...process.env, NODE_ENV: "production" },
    },
  );
  const server = createServer(sirv(output)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = server.address();
  if (address === null || typeof address === "string") throw new Error("The server has no port.");
  return {
    url: `http://127.0.0.1:${address.port}`,
    async stop() {
      server.close();
      server.closeAllConnections();
      await rm(output, { recursive: true });
    },
  };
}
