import {
  isSecretParameter,
  isSetting,
  isStandIn,
  looksGenerated,
  looksLikeToken,
  NAME_HINT,
  suspicionOf,
} from "./names.js";
import { REDACTED, REDACTED_IN_URL, type Span } from "./span.js";

/** A value is judged by its start, so that one which stays is not read again for each name in it. */
const JUDGED_CHARS = 200;

/** The rest of a name from its hint on. The group looks back for its start, which may be the "API " of "API key", and is not the `n` of a `\n`. */
const NAME = new RegExp(
  String.raw`(?=${NAME_HINT.source})(?<=((?:API |access |secret )(?=key)|(?:(?<!\\)[\w.-]){0,64}))[\w.-]+`,
  "gi",
);

/** What may stand between a name and its value. Backslashes come from JSON within JSON. */
const SEPARATOR = new RegExp(
  `^(?:${[
    // The `{ name, value }` pairs of ACP and Kubernetes.
    /\\{0,3}["']?,?\s{1,40}\\{0,3}["']?value\\{0,3}["']?: ?|\\{0,3}",\\{0,3}"value\\{0,3}":/,
    /: ?(?:str|string|String|&str) ?= ?/,
    /(?:\\{0,3}["'`]\]?|\*\*)?[ \t]{0,40}(?::=|=>|=(?![=~])|:(?!:)(?:\*\*)?)[ \t]{0,40}/,
    />(?=\w)/,
    /[ \t]{1,40}(?:is:? )?/,
  ]
    .map(({ source }) => source)
    .join("|")})`,
);
const OPENING = /^(\\{0,3}["'`])?((?:Bearer|Basic|Token|Bot|Digest|Negotiate|ApiKey) +)?/i;
/** An `Authorization` header may name any scheme. */
const OPENING_OF_HEADER = /^(\\{0,3}["'`])?([A-Z][\w-]{1,20} (?=\S{8}))/;

const IN_URL = /[^\s&#"'`<>\\)]*/y;
const BARE = /[^\s"'`\\]*/y;
const REST_OF_LINE = /[^\r\n"'`\\]*/y;
const IN_ELEMENT = /[^<\n]*/y;
const QUOTED = new Map([
  ['"', /(?:[^"\\\r\n]|\\.){0,8192}/y],
  ["'", /[^'\r\n]*/y],
  ["`", /[^`\r\n]*/y],
]);

/** A bracket, a call, an index, a small number, or a path of names that have at most one number each. */
const EXPRESSION =
  /^[([{]|^[A-Za-z_$][\w$.?:>-]*[([<]|^\d{1,3}$|^(?:[A-Za-z_$]+(?:\d+[A-Za-z_$]*)?[?!]?\.)+[A-Za-z_$]+(?:\d+[A-Za-z_$]*)?$/;
const TYPE = /^(?:str|string|number|int|bool|boolean|bytes|any|unknown|text|required|optional|[|>]-?)$/i;
/** Indentation, a line number, a list's dash or a diff's sign. */
const STARTS_LINE = /(?:^|\n|\\n)[\s\d→|+<>-]*$/;

/** The values that a name marks as secret: in assignments, headers, flags, URL parameters and JSON text. */
export function findAssignments(text: string): Span[] {
  const spans: Span[] = [];
  NAME.lastIndex = 0;
  for (let match; (match = NAME.exec(text));) {
    const [rest, first = ""] = match;
    const [name, at] = [first + rest, match.index - first.length];
    const span = parameterAt(text, name, at) ?? valueAfter(text, name, at);
    if (!span) continue;
    spans.push(span);
    NAME.lastIndex = span.end;
  }
  return spans;
}

function read(pattern: RegExp, text: string, start: number): string {
  pattern.lastIndex = start;
  return pattern.exec(text)?.[0] ?? "";
}

function parameterAt(text: string, name: string, at: number): Span | undefined {
  const start = at + name.length + 1;
  if (!/[?&#]/.test(text[at - 1] ?? "") || text[start - 1] !== "=" || !isSecretParameter(name))
    return undefined;
  if (isStandIn(read(IN_URL, text.slice(start, start + JUDGED_CHARS), 0))) return undefined;
  return { start, end: start + read(IN_URL, text, start).length, mark: REDACTED_IN_URL };
}

/** A name with what follows it, as far as is needed to judge it. */
interface Assignment {
  readonly lead: string;
  readonly name: string;
  readonly separator: string;
  /** Whether a quote, a scheme such as `Bearer` or a data format shows that the value is not code. */
  readonly isLiteral: boolean;
  readonly value: string;
  readonly rest: string;
}

function valueAfter(text: string, name: string, at: number): Span | undefined {
  const suspicion = suspicionOf(name);
  if (suspicion === "none") return undefined;
  const nameEnd = at + name.length;
  const ahead = text.slice(nameEnd, nameEnd + JUDGED_CHARS);
  const separator = SEPARATOR.exec(ahead)?.[0];
  if (separator === undefined) return undefined;
  const after = ahead.slice(separator.length);
  const isHeader = /authorization$/i.test(name) && separator.includes(":");
  const [opening = "", quote, scheme] =
    (isHeader ? OPENING_OF_HEADER.exec(after) : null) ?? OPENING.exec(after) ?? [];
  const lead = text.slice(Math.max(0, at - 40), at);
  // In `"Password: "` and `grep "TOKEN=" .env`, the quote ends the string that the name is in.
  if (quote && /^(?:[\s),;}\]]|$)/.test(after.slice(quote.length))) return undefined;

  const pattern = patternOf(name, separator, quote);
  const valueIn = (source: string, start: number): string =>
    pattern === BARE ? withoutPunctuation(read(BARE, source, start)) : read(pattern, source, start);
  const offset = separator.length + opening.length;
  const value = valueIn(ahead, offset);
  const rest = ahead.slice(offset + value.length);
  const isLiteral = Boolean(quote ?? scheme) || separator === ">" || separator.includes("value");
  const isFound =
    suspicion === "secret"
      ? isSecret({ lead, name, separator, isLiteral, value, rest })
      : looksLikeToken(value) && !EXPRESSION.test(value) && (/[=:]/.test(separator) || name.startsWith("-"));
  if (!isFound || isStandIn(value)) return undefined;
  const start = nameEnd + offset;
  return { start, end: start + valueIn(text, start).length, mark: REDACTED };
}

function patternOf(name: string, separator: string, quote: string | undefined): RegExp {
  if (quote) return QUOTED.get(quote) ?? REST_OF_LINE;
  if (separator === ">") return IN_ELEMENT;
  return /cookie$/i.test(name) && separator.startsWith(":") ? REST_OF_LINE : BARE;
}

/** A bare value, less the end of the sentence, statement or bracket that it stands in. */
function withoutPunctuation(value: string): string {
  let end = value.length;
  while (end > 0 && ".,;:)}]".includes(value.charAt(end - 1))) end--;
  return value.slice(0, end);
}

/** Tells a setting from the source code and the prose that use the same names. */
function isSecret({ lead, name, separator, isLiteral, value, rest }: Assignment): boolean {
  const sign = separator.trim();
  if (sign === "" && name.startsWith("-")) return !/^[-|&<>]/.test(value);
  if (sign === "" || sign.startsWith("is"))
    return looksGenerated(value, /pass/i.test(name) ? 6 : 12) && !EXPRESSION.test(value);
  if (isLiteral) return (value.length >= 3 && !/^#[\da-f]{6}$/i.test(value)) || isSetting(name);
  // In JSON, what has no quotes is a number or a constant, and a mark in its place would break the text.
  if (/["']:/.test(sign)) return false;
  if (separator === "=" && isSetting(name)) return true;
  if (/cookie$/i.test(name) && /^[\w.-]+=/.test(value)) return true;
  if (EXPRESSION.test(value) || TYPE.test(value)) return false;
  if (looksGenerated(value, 6) || /^\d+$/.test(value)) return true;
  // What is left is a word, which may be a variable or the next word of a sentence.
  if (separator === "=") return !/^[,)]/.test(rest) && suspicionOf(value) === "none";
  if (/^[Xx]-|^Authorization$/.test(name)) return /^(?:["'\r\n]|$)/.test(rest);
  const isWholeLine = STARTS_LINE.test(lead) && /^(?:[\r\n]|\\n|$)/.test(rest);
  const isVariable =
    /^[A-Z][a-z]+(?:[A-Z][a-z]+)*$/.test(value) ||
    (sign !== ":" && (/_|[a-z][A-Z]/.test(value) || NAME_HINT.test(value) || /^(?:self|this)\./.test(name)));
  return isWholeLine && !isVariable && (name !== "token" || value.length >= 16);
}
