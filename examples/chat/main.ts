import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { DEMO_AGENT } from "../demo-agent/command.js";
import { startBridge } from "./bridge.js";

const USAGE = "Usage: npm run example:chat -- [--cwd DIR] [AGENT ARG…]";
const options = { cwd: { type: "string" }, help: { type: "boolean" } } as const;

async function main(given: string[]): Promise<void> {
  // Everything from the agent's name on is the agent's, its options too.
  const { tokens } = parseArgs({ args: given, options, strict: false, tokens: true });
  const start = tokens.find(({ kind }) => kind === "positional")?.index ?? given.length;
  const { values } = parseArgs({ args: given.slice(0, start), options });
  if (values.help) return console.log(USAGE);
  const [program, ...args] = given.slice(start);
  const command =
    program === undefined ? ([...DEMO_AGENT, "--tour"] as const) : ([program, ...args] as const);
  const { url, close } = await startBridge(command, resolve(values.cwd ?? "."));
  console.log(`Open ${url}\nKeep that address to yourself: it controls the agent. Ctrl-C ends it.`);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void close());
}

await main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(`${error instanceof Error ? error.message : String(error)}\n${USAGE}`);
  process.exitCode = 1;
});
