import { realpath, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { createRedactor, type Problem } from "@acp-fold/core/recording";
import { reasonOf, UserError } from "../exit.js";
import { redactionSummary } from "../format.js";
import { nameOf, type FoldFlags } from "../input.js";
import { pageOf } from "../page.js";
import { rewrite } from "../rewrite.js";
import { note } from "../terminal.js";

const MOUNT = `
const textOf = (id) => document.getElementById(id).textContent;
const { name, lines, problems } = JSON.parse(textOf("props"));
const events = { events: parseLines(textOf("events")), lines, problems };
AcpFold.mountInspector(element, { name, options, events, autoFocus: true });`;

export async function view(file: string, flags: FoldFlags & { out: string; redact: boolean }): Promise<void> {
  const [input, output] = await Promise.all(
    [file, flags.out].map((path) => realpath(path).catch(() => undefined)),
  );
  if (input !== undefined && input === output) throw new UserError(`--out would overwrite ${file} itself.`);
  const name = basename(nameOf(file));
  const [head, tail] = await pageOf({ title: name, mount: MOUNT }, flags);
  const redactor = flags.redact ? createRedactor() : undefined;
  const recording: string[] = [];
  const lines: number[] = [];
  const problems: Problem[] = [];
  for await (const piece of rewrite(file, redactor)) {
    recording.push(escapeJson(piece.text));
    for (const line of piece.lines) lines.push(line);
    for (const problem of piece.problems) problems.push(problem);
  }
  const page = [
    head,
    `<script id="props" type="application/json">${escapeJson(JSON.stringify({ name, lines, problems }))}</script>\n`,
    `<script id="events" type="application/x-ndjson">`,
    ...recording,
    "</script>\n",
    tail,
  ];
  await writeFile(flags.out, page).catch((error: unknown) => {
    throw new UserError(`Cannot write ${flags.out}: ${reasonOf(error)}.`);
  });
  note(`Wrote ${flags.out}. ${redactor ? redactionSummary(redactor.removed) : "Nothing in it is redacted."}`);
}

function escapeJson(text: string): string {
  return text.replaceAll("<", "\\u003c");
}
