import { decodeUtf8 } from "../model/utf8.js";

/** One changed stretch of a file, before and after, with any unchanged lines around the change. */
export interface Hunk {
  readonly oldText: string;
  readonly newText: string;
  /** The number of the first line, or `null` where the agent gave only texts, which may be an excerpt. */
  readonly oldStart: number | null;
  readonly newStart: number | null;
}

const ESCAPES: Readonly<Record<string, string>> = { t: "\t", n: "\n", r: "\r" };

/** Git puts a path with unusual characters in quotes, and writes those outside ASCII as octal bytes. */
function unquote(path: string): string {
  if (!path.startsWith('"')) return path;
  return path.slice(1, -1).replace(/(?:\\[0-7]{3})+|\\(.)/g, (escape, character?: string) => {
    if (character) return ESCAPES[character] ?? character;
    return decodeUtf8(escape.replace(/\\(...)/g, (_, octal) => String.fromCharCode(parseInt(octal, 8))))[0];
  });
}

/** The rest of the header line with this label. Only what precedes the first hunk is a header. */
export function headerOf(section: string, label: string): string | undefined {
  const [head = ""] = section.split(/^@@/m, 1);
  const value = new RegExp(`^${label} (.+)`, "m").exec(head)?.[1];
  // A tab sets a path off from a time, or ends a path that has spaces.
  return value && unquote(value.replace(/\t.*/, ""));
}

function targetOf(section: string): string {
  const target = headerOf(section, "(?:rename|copy) to") ?? headerOf(section, "\\+{3}(?! /dev/null)");
  if (target) return target;
  // The first line has both paths. One that holds spaces can be found only because it is there twice.
  const both = /^diff --git (.*)/.exec(section)?.[1] ?? "";
  const half = both.slice(both.length / 2 + 1);
  const isTwice = both.endsWith(` ${half}`) && both.slice(0, half.length).endsWith(half.slice(2));
  return unquote(isTwice ? half : both.slice(both.lastIndexOf(" ") + 1));
}

/** Finds a file's section of a patch, whose paths may have Git's `b/`. */
export function sectionFinder(patch: string): (path: string) => string | undefined {
  const sections = new Map<string, string>();
  for (const section of patch.split(/(?<=\n)(?=diff --git )/)) {
    const target = targetOf(section);
    sections.set(target, (sections.get(target) ?? "") + section);
  }
  return (path) => sections.get(path) ?? sections.get(`b${path}`) ?? sections.get(`b/${path}`);
}

export function hunksOf(section: string): Hunk[] {
  return section.split(/(?<=\n)(?=@@ |diff --git )/).flatMap((hunk) => {
    const range = /^@@ -(\d+)\S* \+(\d+).*\r?\n/.exec(hunk);
    if (!range) return [];
    let oldText = "";
    let newText = "";
    const lines = hunk.slice(range[0].length).split(/(?<=\n)/);
    for (const [index, line] of lines.entries()) {
      // Some tools trim the space that marks an empty line as unchanged.
      const whole = line.slice(1) || (line === "\n" ? line : "");
      // A line that starts with a backslash says that the one before it has no line break.
      const text = lines[index + 1]?.startsWith("\\") ? whole.slice(0, -1) : whole;
      if (/^[ \n-]/.test(line)) oldText += text;
      if (/^[ \n+]/.test(line)) newText += text;
    }
    return { oldText, newText, oldStart: Number(range[1]), newStart: Number(range[2]) };
  });
}
