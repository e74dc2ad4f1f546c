import { createReadStream, createWriteStream, statSync } from "node:fs";
import { basename } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createRedactor, type Problem, type Recording } from "@acp-fold/core/recording";
import { reasonOf, UserError } from "../exit.js";
import { redactionSummary } from "../format.js";
import { nameOf, type FoldFlags } from "../input.js";
import { openOwnerOnly } from "../owner-only.js";
import { isPage, pageOf } from "../page.js";
import { withoutValues } from "../problems.js";
import { rewrite } from "../rewrite.js";
import { note } from "../terminal.js";

/** Enough for a page's title, whatever the file in it was called. */
const HEAD_BYTES = 4096;

const MOUNT = `
const textOf = (id) => document.getElementById(id).textContent;
const { name, ...read } = JSON.parse(textOf("props"));
const events = { events: parseLines(textOf("events")), ...read };
AcpFold.mountInspector(element, { name, options, events, autoFocus: true });`;

export async function view(file: string, flags: FoldFlags & { out: string; redact: boolean }): Promise<void> {
  const name = basename(nameOf(file));
  const [head, tail] = await pageOf({ title: name, mount: MOUNT }, flags);
  const redactor = flags.redact ? createRedactor() : undefined;
  const recording: string[] = [];
  const lines: number[] = [];
  const problems: Problem[] = [];
  let skipped: Recording["skipped"];
  for await (const piece of rewrite(file, redactor)) {
    recording.push(escapeJson(piece.text));
    for (const line of piece.lines) lines.push(line);
    for (const problem of piece.problems) problems.push(redactor ? withoutValues(problem) : problem);
    skipped ??= piece.skipped;
  }
  const page = [
    head,
    `<script id="props" type="application/json">${escapeJson(JSON.stringify({ name, lines, problems, skipped }))}</script>\n`,
    `<script id="events" type="application/x-ndjson">`,
    ...recording,
    "</script>\n",
    tail,
  ];
  await save(flags.out, page).catch((error: unknown) => {
    throw new UserError(`Cannot write ${flags.out}: ${reasonOf(error)}.`);
  });
  note(`Wrote ${flags.out}. ${redactor ? redactionSummary(redactor.removed) : "Nothing in it is redacted."}`);
}

async function save(path: string, page: readonly string[]): Promise<void> {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old?.isFile() && old.size > 0 && !isPage(await text(createReadStream(path, { end: HEAD_BYTES }))))
    throw new Error("that would overwrite a file which is not a page of view. Choose another --out");
  await pipeline(page, createWriteStream(path, { fd: openOwnerOnly(path, "w") }));
}

function escapeJson(json: string): string {
  return json.replaceAll("<", "\\u003c");
}
