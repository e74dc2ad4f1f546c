import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { megabytes, milliseconds, type Row, type Section } from "./measure.js";

const COMMAND = fileURLToPath(new URL("../../packages/devtools/dist/cli/main.js", import.meta.url));
const HEAP_MEGABYTES = 256;

function line(update: object, sessionId: string = "s"): string {
  const message = { jsonrpc: "2.0", method: "session/update", params: { sessionId, update } };
  return `${JSON.stringify({ from: "agent", message })}\n`;
}

function* upTo(bytes: number, lineAt: (n: number) => string): Generator<string> {
  for (let n = 0, size = 0; size < bytes;) {
    const batch = Array.from({ length: 100 }, () => lineAt(n++)).join("");
    size += batch.length;
    yield batch;
  }
}

/** Runs the built command on a file of these pieces. Running out of memory fails the benchmark. */
function command(args: readonly string[], pieces: () => Iterable<string>): () => Row {
  return () => {
    const folder = mkdtempSync(join(tmpdir(), "acp-fold-bench-"));
    try {
      const file = join(folder, "log.jsonl");
      for (const piece of pieces()) appendFileSync(file, piece);
      const start = performance.now();
      const { status, stderr } = spawnSync(
        process.execPath,
        [`--max-old-space-size=${HEAP_MEGABYTES}`, COMMAND, ...args, file, "--protocol", "1"],
        { stdio: ["ignore", "ignore", "pipe"], encoding: "utf8" },
      );
      const isRefused = stderr.includes("needs more than");
      if (status !== 0 && !isRefused) throw new Error(`acp-fold ${args.join(" ")} failed: ${stderr}`);
      return {
        Input: megabytes(statSync(file).size),
        Outcome: isRefused ? "refuses" : "finishes",
        Time: milliseconds(performance.now() - start),
      };
    } finally {
      rmSync(folder, { recursive: true });
    }
  };
}

const orphan = (n: number, title: string = ""): object => ({
  sessionUpdate: "tool_call_update",
  toolCallId: `t${n}`,
  title,
});
const chunk = (text: string): string =>
  line({ sessionUpdate: "agent_message_chunk", content: { type: "text", text } });
const orphans = (): Iterable<string> => upTo(1e8, (n) => line(orphan(n)));

export const commandLine: Section = {
  subject: "Command",
  rows: {
    "check, orphan updates": command(["check"], orphans),
    "check --json, orphan updates": command(["check", "--json"], orphans),
    "check, orphan updates of 100 kB": command(["check"], () =>
      upTo(1e8, (n) => line(orphan(n, "x".repeat(1e5)))),
    ),
    "check, each orphan in a session of its own": command(["check"], () =>
      upTo(1e8, (n) => line(orphan(n), `s${n}`)),
    ),
    "show, a message of two million lines": command(["show"], () => [chunk("a line\n".repeat(2e6))]),
    "show --json, a message of 100 MB": command(["show", "--json"], () =>
      upTo(1e8, () => chunk("a line\n".repeat(1000))),
    ),
    "show, two million lines in 2,000 chunks": command(["show"], () =>
      Array(2000).fill(chunk("a line\n".repeat(1000))),
    ),
  },
};
