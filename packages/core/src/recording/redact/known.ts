import { fromBase64 } from "../rewrite/copy.js";
import { isStandIn, looksRandom, suspicionOf } from "./names.js";
import { REDACTED, type Span } from "./span.js";

/** A longer secret is known by this much of its start, which keeps the search linear. */
const KNOWN_CHARS = 128;
/** About 25,000 tokens. */
const MAX_CHARS = 1_000_000;
const REST_OF_SECRET = /(?:[\w+/=~%.-]*[\w+/=~%-])?/y;
/** Such a secret counts only as a whole word. A shorter one would take too much of the prose along. */
const WORDLIKE = /^(?:[A-Za-z]+|\d+)$/;
const TOO_COMMON = /^(?:[A-Za-z]{0,5}|[^]{0,3})$/;
const IN_WORD = /[A-Za-z\d]/;
const ROOT = 0;

/** The secrets that a log has shown so far, so that each is also found where nothing marks it. */
export class Known {
  /** A trie: the next node, by a node and a character. */
  readonly #next = new Map<number, number>();
  /** The nodes at which a secret ends, and whether it is like a word. */
  readonly #ends = new Map<number, boolean>();

  /** It grows with each new secret. */
  get size(): number {
    return this.#ends.size;
  }

  /** Without `isCertain`, which a name such as `password` gives, only what looks random is a secret. */
  learn(value: string, isCertain: boolean): void {
    const login = /^Basic +\S+$/i.test(value) ? fromBase64(value.slice("Basic".length)) : undefined;
    if (login?.includes(":")) this.#add(login.slice(login.indexOf(":") + 1));
    const lines = value.split(/[\r\n]+|\\n/).filter((line) => !line.startsWith("-----"));
    for (const line of lines.map((one) => one.trim().replace(/^(?:Bearer|Basic|Token) +/i, ""))) {
      if (isCertain && (lines.length === 1 || looksRandom(line))) this.#add(line);
      else if (!/\s/.test(line) && looksRandom(line)) this.#add(line);
      // The parts of a cookie, a login or a connection string.
      if (!line.includes("://"))
        for (const part of line.split(/[\s;,=:]/)) if (looksRandom(part)) this.#add(part);
    }
  }

  find(text: string): Span[] {
    const spans: Span[] = [];
    for (let start = 0; this.size > 0 && start < text.length; start++) {
      const end = this.#endOfSecretAt(text, start);
      if (end === start) continue;
      spans.push({ start, end, mark: REDACTED });
      start = end - 1;
    }
    return spans;
  }

  /** Where the text begins a secret that more text could complete. */
  findUnfinished(text: string): Span[] {
    for (let start = Math.max(0, text.length - KNOWN_CHARS); this.size > 0 && start < text.length; start++) {
      let node: number | undefined = ROOT;
      for (let at = start; node !== undefined && at < text.length; at++) node = this.#after(node, text, at);
      if (node !== undefined) return [{ start, end: text.length, mark: REDACTED }];
    }
    return [];
  }

  #after(node: number, text: string, at: number): number | undefined {
    return this.#next.get(edgeOf(node, text, at));
  }

  #endOfSecretAt(text: string, start: number): number {
    let end = start;
    let node: number | undefined = ROOT;
    for (let at = start; at < text.length && (node = this.#after(node, text, at)) !== undefined; at++) {
      const isWordlike = this.#ends.get(node);
      if (isWordlike === false || (isWordlike && isWholeWord(text, start, at + 1))) end = at + 1;
    }
    if (end - start < KNOWN_CHARS) return end;
    REST_OF_SECRET.lastIndex = end;
    return end + (REST_OF_SECRET.exec(text)?.[0].length ?? 0);
  }

  #add(secret: string): void {
    const isWordlike = WORDLIKE.test(secret) && secret.length < 16;
    if (TOO_COMMON.test(secret) || isStandIn(secret) || this.#next.size > MAX_CHARS) return;
    if (isWordlike && suspicionOf(secret) !== "none") return;
    for (const spelling of spellingsOf(secret.slice(0, KNOWN_CHARS))) {
      let node = ROOT;
      for (let at = 0; at < spelling.length; at++) {
        const next = this.#after(node, spelling, at) ?? this.#next.size + 1;
        this.#next.set(edgeOf(node, spelling, at), next);
        node = next;
      }
      this.#ends.set(node, isWordlike);
    }
  }
}

function edgeOf(node: number, text: string, at: number): number {
  return node * 0x10000 + text.charCodeAt(at);
}

/** The `n` of a `\n` before it, as in JSON text, is no letter. */
function isWholeWord(text: string, start: number, end: number): boolean {
  const isJoined = IN_WORD.test(text.charAt(start - 1)) && text[start - 2] !== "\\";
  return !isJoined && !IN_WORD.test(text.charAt(end));
}

/** As it is, in JSON text, in a URL, and as a terminal's bytes. */
function spellingsOf(secret: string): Set<string> {
  const bytes = new TextEncoder().encode(secret);
  const inUrl = encodeURIComponent(new TextDecoder().decode(bytes));
  return new Set([secret, JSON.stringify(secret).slice(1, -1), inUrl, String.fromCharCode(...bytes)]);
}
