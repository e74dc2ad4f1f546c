import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { commandLine as command } from "./command.js";
import { limits } from "./limits.js";
import type { Row, Section } from "./measure.js";
import { leak, memory } from "./memory.js";
import { size } from "./size.js";
import { scale, speed } from "./speed.js";
import { store } from "./store.js";
import { tasks } from "./tasks.js";
import { windows } from "./windows.js";

const SECTIONS = new Map(
  Object.entries({ speed, scale, tasks, store, windows, memory, leak, limits, command, size }),
);
const ROW_TIMEOUT_MS = 300_000;

function sectionNamed(name: string): Section {
  const section = SECTIONS.get(name);
  if (!section)
    throw new Error(`There is no benchmark "${name}". Choose from: ${[...SECTIONS.keys()].join(", ")}.`);
  return section;
}

/** A fresh process for each row, so that what the compiler learnt from one does not shape the next. */
function measureApart(name: string, row: string, heapMegabytes: number = 4096): Row {
  const flags = [...process.execArgv, "--expose-gc", `--max-old-space-size=${heapMegabytes}`];
  const command = [...flags, fileURLToPath(import.meta.url), name, "--row", row];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8", timeout: ROW_TIMEOUT_MS }));
}

function printSection(name: string): void {
  const { title, rows, heapMegabytes } = sectionNamed(name);
  const print = (cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);
  console.log(`\n## ${title}\n`);
  for (const [index, row] of Object.keys(rows).entries()) {
    const measured = measureApart(name, row, heapMegabytes);
    if (index === 0) {
      print(["", ...Object.keys(measured)]);
      print(["---", ...Object.keys(measured).map(() => "---")]);
    }
    print([row, ...Object.values(measured)]);
  }
}

const { positionals, values } = parseArgs({ allowPositionals: true, options: { row: { type: "string" } } });
if (values.row !== undefined)
  console.log(JSON.stringify(sectionNamed(positionals[0] ?? "").rows[values.row]?.()));
else {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  for (const name of positionals.length > 0 ? positionals : SECTIONS.keys()) printSection(name);
}
