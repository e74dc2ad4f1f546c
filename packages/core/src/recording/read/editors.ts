// What editors write that no rule about JSON in text can read.

/** acp.el, which agent-shell uses, puts such a line above each entry of its log buffer. */
const ACP_EL_HEADER = /^[A-Z][A-Z -]* >$/;
/** The pipe's chunks, cut anywhere, and Lisp. Each message follows whole, under `INCOMING LINE` or `OUTGOING TEXT`. */
const ACP_EL_COPIES = ["INCOMING TEXT >", "OUTGOING OBJECT >"];

/** Says of each line in turn whether it is of a raw copy of the traffic, which the log also has in whole messages. */
export function createCopyFinder(): (line: string) => boolean {
  let isInCopy = false;
  return (line) => {
    if (!line.endsWith(">") || !ACP_EL_HEADER.test(line)) return isInCopy && line !== "";
    isInCopy = ACP_EL_COPIES.includes(line);
    return false;
  };
}

export const LISP_MESSAGE = /\(jsonrpc \. "?2\.0/;
export const LISP_PROBLEM =
  "This traffic is in Emacs Lisp, as agent-shell saves it, and not in JSON. Save agent-shell's log buffer instead: it has the same messages as JSON.";

const PYTHON_DICT = /^[^{]*\{'/;
// A pattern for a whole string would overflow the stack on a long one.
const PYTHON_TOKEN = /\\(?:x[\da-f]{2}|u[\da-f]{4}|U[\da-f]{8}|.)|['"]|True|False|None/g;
const PYTHON_WORDS: Readonly<Record<string, string>> = { True: "true", False: "false", None: "null" };
const ESCAPED: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };

/** A line as JSON, if it has a message as Python prints a dict. toad logs what it sends in this way. */
export function fromPython(line: string): string {
  if (!PYTHON_DICT.test(line) || !line.includes("'jsonrpc': '2.0'")) return line;
  let quote: string | undefined;
  const asJson = (token: string): string => {
    if (quote === undefined && token.length > 1) return PYTHON_WORDS[token] ?? token;
    if (quote === undefined || token === quote) {
      quote = quote === undefined ? token : undefined;
      return '"';
    }
    return JSON.stringify(token.startsWith("\\") ? unescaped(token) : token).slice(1, -1);
  };
  const start = line.indexOf("{");
  return line.slice(0, start) + line.slice(start).replace(PYTHON_TOKEN, asJson);
}

function unescaped(escape: string): string {
  const code = Number.parseInt(escape.slice(2), 16);
  return code <= 0x10ffff ? String.fromCodePoint(code) : (ESCAPED[escape.slice(1)] ?? escape.slice(1));
}
