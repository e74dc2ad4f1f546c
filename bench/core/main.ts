// npm run bench -- [SECTION…] [--write]. With --write, each table replaces its copy in the manual.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { commandLine as command } from "./command.js";
import { costs } from "./costs.js";
import { limits } from "./limits.js";
import type { Row, Section } from "./measure.js";
import { memory } from "./memory.js";
import { rivals } from "./rivals.js";
import { scale } from "./scale.js";
import { size } from "./size.js";
import { speed } from "./speed.js";
import { subscribers } from "./subscribers.js";
import { tableOf, writeTable } from "./tables.js";

const CORE = { costs, rivals, size, speed, scale, memory, subscribers, limits };
const SECTIONS = new Map(Object.entries({ ...CORE, command }));
const ROW_TIMEOUT_MS = 300_000;

function sectionNamed(name: string): Section {
  const section = SECTIONS.get(name);
  if (!section)
    throw new Error(`There is no benchmark "${name}". Choose from: ${[...SECTIONS.keys()].join(", ")}.`);
  return section;
}

/** A fresh process for each row, so that what the compiler learnt from one does not shape the next. */
function measureApart(name: string, row: string): Row {
  const { heapMegabytes = 4096, processes = 1 } = sectionNamed(name);
  const flags = [...process.execArgv, "--expose-gc", `--max-old-space-size=${heapMegabytes}`];
  const args = [...flags, fileURLToPath(import.meta.url), name, "--row", row];
  const run = (): Row =>
    JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8", timeout: ROW_TIMEOUT_MS }));
  const runs = Array.from({ length: processes }, run);
  const medianOf = (column: string): string =>
    runs.map((each) => each[column] ?? "").toSorted((a, b) => parseFloat(a) - parseFloat(b))[
      processes >> 1
    ] ?? "";
  return Object.fromEntries(Object.keys(runs[0] ?? {}).map((column) => [column, medianOf(column)]));
}

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { row: { type: "string" }, write: { type: "boolean" } },
});
if (values.row !== undefined)
  console.log(JSON.stringify(await sectionNamed(positionals[0] ?? "").rows[values.row]?.()));
else {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  for (const name of positionals.length > 0 ? positionals : Object.keys(CORE)) {
    const { subject, rows } = sectionNamed(name);
    console.log(`\n## ${name}\n`);
    const table = await tableOf(
      Object.keys(rows).map((row) => ({ [subject]: row, ...measureApart(name, row) })),
    );
    console.log(table);
    if (values.write) writeTable(name, table);
  }
}
