import { format, parse } from "node:path";

/** `run.jsonl`, `run.2.jsonl`, `run.3.jsonl` and so on: where `record` saves each run. */
export function numberedPath(wanted: string, number: number): string {
  const { dir, name, ext } = parse(wanted);
  return number === 1 ? wanted : format({ dir, name: `${name}.${number}`, ext });
}
