import { createHash } from "node:crypto";
import { readFile, realpath, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import type { Problem } from "@acp-fold/core/recording";
import { reasonOf, UserError } from "../exit.js";
import { nameOf, optionsOf, type FoldFlags } from "../input.js";
import { rewrite } from "../rewrite.js";
import { note } from "../terminal.js";

const INSPECTOR = new URL("../../standalone.js", import.meta.url);

const MOUNT = `{
  const textOf = (id) => document.getElementById(id).textContent;
  const { lines, problems, ...props } = JSON.parse(textOf("props"));
  const events = textOf("events").split("\\n").slice(0, -1).map((line) => JSON.parse(line));
  AcpFold.mountInspector(document.getElementById("inspector"), {
    ...props,
    events: { events, lines, problems },
    autoFocus: true,
  });
}`;

export async function view(file: string, flags: FoldFlags & { out: string; redact: boolean }): Promise<void> {
  const [input, output] = await Promise.all(
    [file, flags.out].map((path) => realpath(path).catch(() => undefined)),
  );
  if (input !== undefined && input === output) throw new UserError(`--out would overwrite ${file} itself.`);
  const recording: string[] = [];
  const lines: number[] = [];
  const problems: Problem[] = [];
  for await (const piece of rewrite(file, flags)) {
    recording.push(escapeJson(piece.text));
    for (const line of piece.lines) lines.push(line);
    for (const problem of piece.problems) problems.push(flags.redact ? withoutExcerpt(problem) : problem);
  }
  // Inside a script element, only these two can end it or change how it is parsed.
  const script = `${await readFile(INSPECTOR, "utf8")}\n${MOUNT}`.replace(/<(?=\/script|!--)/gi, "\\x3C");
  const name = basename(nameOf(file));
  const page = [
    head(name, script),
    `<div id="inspector"></div>\n`,
    `<script id="props" type="application/json">${escapeJson(JSON.stringify({ name, options: optionsOf(flags), lines, problems }))}</script>\n`,
    `<script id="events" type="application/x-ndjson">`,
    ...recording,
    `</script>\n<script>${script}</script>\n</html>\n`,
  ];
  await writeFile(flags.out, page).catch((error: unknown) => {
    throw new UserError(`Cannot write ${flags.out}: ${reasonOf(error)}.`);
  });
  note(
    `Wrote ${flags.out}. Message text and tool output are not redacted, so look through it before you share it.`,
  );
}

/** The parser's own words, in brackets, quote a few characters of the line. They could be part of a secret. */
function withoutExcerpt(problem: Problem): Problem {
  return { ...problem, message: problem.message.replace(/ \(.*\)/s, "") };
}

function escapeJson(text: string): string {
  return text.replaceAll("<", "\\u003c");
}

/** The policy lets this one script run, and lets nothing reach the network. */
function head(title: string, script: string): string {
  const hash = createHash("sha256").update(script).digest("base64");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data:">
<title>${title.replaceAll("&", "&amp;").replaceAll("<", "&lt;")} · acp-fold</title>
<style>html, body, #inspector { height: 100%; margin: 0 }</style>
`;
}
