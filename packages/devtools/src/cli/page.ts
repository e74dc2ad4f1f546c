import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { extensionsScript } from "./extensions.js";
import { initialStateOf, optionsOf, type FoldFlags } from "./input.js";

const INSPECTOR = new URL("../standalone.js", import.meta.url);

export interface Page {
  readonly title: string;
  /** Code that mounts the inspector. It has `AcpFold`, `element`, `options` and `parseLines`. */
  readonly mount: string;
  /** Whether it may ask its own server for more. Otherwise nothing can reach the network. */
  readonly isLive?: boolean;
}

/** Whether a file that starts like this is a page of `pageOf`. */
export function isPage(start: string): boolean {
  return start.startsWith("<!doctype html>") && start.includes(" · acp-fold</title>");
}

/** The inspector and the extensions as one page, in two parts between which data may stand. */
export async function pageOf({ title, mount, isLive }: Page, flags: FoldFlags): Promise<[string, string]> {
  // A bad extension must be refused here, where there is a terminal to say why.
  await initialStateOf(flags);
  const code = `${await readFile(INSPECTOR, "utf8")}
(() => {
${await extensionsScript(flags.extension ?? [])}
const options = { ...${JSON.stringify(optionsOf(flags))}, extensions };
const element = document.getElementById("inspector");
const parseLines = (text) => text.split("\\n").slice(0, -1).map(AcpFold.parseExactly);
${mount}
})();`;
  // Inside a script element, only these two can end it or change how it is parsed.
  const script = code.replace(/<(?=\/script|!--)/gi, "\\x3C");
  const hash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data:`;
  const head = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}${isLive ? "; connect-src 'self'" : ""}">
<title>${title.replaceAll("&", "&amp;").replaceAll("<", "&lt;")} · acp-fold</title>
<link rel="icon" href="data:,">
<style>html, body, #inspector { height: 100%; margin: 0 }</style>
<div id="inspector"></div>
`;
  return [head, `<script>${script}</script>\n</html>\n`];
}
