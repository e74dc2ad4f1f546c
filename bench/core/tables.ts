import { readFileSync, writeFileSync } from "node:fs";
import type { Row } from "./measure.js";

const PAGES = ["performance.md", "reference/benchmarks.md"].map(
  (name) => new URL(`../../docs/${name}`, import.meta.url),
);

export async function tableOf(rows: readonly Row[]): Promise<string> {
  // Only here, so that the processes which measure do not load it.
  const { format } = await import("prettier");
  const head = Object.keys(rows[0] ?? {});
  const lines = [head, head.map(() => "---"), ...rows.map(Object.values)];
  return format(lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n"), { parser: "markdown" });
}

/** Replaces the table that follows the section's mark. */
export function writeTable(section: string, table: string): void {
  const marked = new RegExp(`(?<=<!--bench:${section}-->\\n\\n)(\\|.*\\n)+`);
  const page = PAGES.find((each) => marked.test(readFileSync(each, "utf8")));
  if (!page) throw new Error(`No page has a table after <!--bench:${section}-->.`);
  writeFileSync(
    page,
    readFileSync(page, "utf8").replace(marked, () => table),
  );
}
