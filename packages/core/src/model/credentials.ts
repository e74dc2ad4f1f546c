// Where ACP carries credentials. The fold, redaction and mirrors all go by this file.
import { isList, isObject } from "./json.js";
import type { JsonObject } from "./values.js";

/** The requests that sign in. Any parameter but `methodId` may be a credential. */
export const SIGN_IN = /^(?:authenticate|auth\/login)$/;
/** The keys of collections whose every value may be a credential, wherever they stand. */
export const SETTINGS =
  /^(?:env|env_?vars|environment|(?:(?:http|extra|custom|default|request)_?)?headers|cookies)$/i;

/** The other standard requests that can carry credentials. */
const CARRIERS =
  /^(?:initialize|providers\/.*|mcp\/.*|terminal\/create|session\/(?:new|load|resume|fork|options))$/;
/** What the fold reads of those, beside the names of MCP servers. A new place for a credential is safe too. */
const PUBLIC =
  /^(?:sessionId|cwd|additionalDirectories|replayFrom|protocolVersion|(?:clientC|c)apabilities|clientInfo|info|methodId|command|args|outputByteLimit)$/;
/** In what a vendor has added, only a name can tell. */
const TELLING_NAME =
  /(?:(?<!progress|page|cancel)token|(?:api|access|secret|private)[-_]?key|secret|password|authorization|credentials?|mcpServers)$/i;

const MAX_DEPTH = 512;
const LONG_WORD = /[\w*-]{8,}/g;
/** A password with all its signs. */
const PHRASE = /[^\s"'`,;()<>[\]{}]{6,}/g;

/** A request or a notification, as far as it says where its credentials are. */
export interface Carrier {
  readonly from: unknown;
  readonly method: string;
  readonly params: unknown;
}

/** Gives what takes the place of a text or a number. */
type Change = (leaf: string | number, key: string, isChosen: boolean) => unknown;

/** By these an error is known that repeats a value, or one of its long words. */
function lengthsIn(leaf: string | number): Set<number> {
  const phrases: readonly string[] = String(leaf).match(PHRASE) ?? [];
  return new Set(
    phrases.flatMap((one) => [one, ...(one.match(LONG_WORD) ?? [])]).map(({ length }) => length),
  );
}

/** Keeps those lengths, and nothing else. */
function stars(leaf: string | number): string {
  return Array.from(lengthsIn(leaf), (length) => "*".repeat(length)).join(" ") || "*";
}

/** `chooses` is asked of each key with its depth, and then holds for all that is under it. */
function mapLeaves(root: unknown, chooses: (key: string, depth: number) => boolean, change: Change): unknown {
  const above = new Set<unknown>();
  const visit = (value: unknown, key: string, isChosen: boolean): unknown => {
    if (typeof value === "string" || typeof value === "number") return change(value, key, isChosen);
    if (!isList(value) && !isObject(value)) return value;
    const depth = above.size;
    if (depth > MAX_DEPTH || above.has(value)) return null;
    const visitEntry = ([name, child]: [string, unknown]): [string, unknown] => {
      const namesServer = key === "mcpServers" && (name === "name" || name === "type");
      return [name, visit(child, name, !namesServer && (isChosen || chooses(name, depth)))];
    };
    above.add(value);
    const copy = isList(value)
      ? value.map((item) => visit(item, key, isChosen))
      : Object.fromEntries(Object.entries(value).map(visitEntry));
    above.delete(value);
    return copy;
  };
  return visit(root, "", !isObject(root));
}

function mayCarry({ from, method }: Carrier): boolean {
  return SIGN_IN.test(method) || CARRIERS.test(method) || (from === "client" && method.startsWith("_"));
}

function mapCredentials(
  request: Carrier,
  isStrict: boolean,
  withhold: (leaf: string | number, key: string) => unknown,
): unknown {
  const { method, params } = request;
  if (!mayCarry(request)) return params;
  const [isSignIn, isCarrier] = [SIGN_IN.test(method), CARRIERS.test(method)];
  const chooses = (key: string, depth: number): boolean =>
    isSignIn || (isCarrier && isStrict)
      ? depth === 0 && !PUBLIC.test(key)
      : SETTINGS.test(key) || TELLING_NAME.test(key);
  return mapLeaves(params, chooses, (leaf, key, isChosen) => (isChosen ? withhold(leaf, key) : leaf));
}

/** A request's parameters for another process: of a standard one, only what the fold reads. */
export function paramsForMirror(request: Carrier): unknown {
  return mapCredentials(request, true, stars);
}

/** Those that wait in the state for an extension, which may also read what its vendor has added. */
export function paramsForExtension(request: Carrier): unknown {
  return mapCredentials(request, false, stars);
}

/**
 * Adds to what is kept for a response all that a state has of its request's credentials: the keys that held
 * them, and the lengths of their long words.
 */
export function withTraces(kept: JsonObject, request: Carrier): JsonObject {
  if (!mayCarry(request)) return kept;
  const traces = new Set<string | number>();
  mapCredentials(request, true, (leaf, key) => {
    if (key !== "type" && key !== "name") traces.add(key);
    for (const length of lengthsIn(leaf)) traces.add(length);
  });
  return traces.size === 0 ? kept : { ...kept, traces: [...traces] };
}

/** The keys under which validators give back the value that they refuse. */
const REFUSED = /^(?:input|input_value|received)$/;
/** As JSON, Python and Rust print a key, or as an assignment. */
const KEY_IN_TEXT = /(?<![\w-])([\w-]+)(?:\\{0,7}["'] ?:|=|: (?=\\{0,7}["'[{]|Some\())/g;
const ORDINARY_WORD = /^[A-Z]?[a-z_-]{0,15}$|^[A-Z_]+$/;
/** Letters with a digit or a rare sign, but no path, address or version. */
const PASSWORD_LIKE = /^(?![/.~]|\w+:\/\/|v\d+\.)(?=.*[A-Za-z]).*[\d!@#$%^&+=]/;
/** As Rust's serde quotes a value that it refuses. */
const REFUSED_TEXT = /(invalid (?:type|value): string )"(?:[^"\\]|\\.)*"?/g;

/** An error without what it repeats of its request, whether as an object, as text or as a single word. */
export function withoutEcho(error: unknown, { traces }: JsonObject): unknown {
  if (!isList(traces)) return error;
  const traced = new Set(traces);
  const isEchoed = (key: string): boolean => traced.has(key) || SETTINGS.test(key) || REFUSED.test(key);
  const isPassword = (phrase: string): boolean =>
    PASSWORD_LIKE.test(phrase) &&
    (traced.has(phrase.length) || traced.has(phrase.replace(/[.:]$/, "").length));
  const withoutWords = (phrase: string): string =>
    phrase.replace(LONG_WORD, (word) => (traced.has(word.length) && !ORDINARY_WORD.test(word) ? "*" : word));
  // A mirror cleans an error twice, and must get the same.
  const clean = (phrase: string): string =>
    isPassword(phrase) || isPassword(withoutWords(phrase))
      ? phrase.replace(/^.*?([.:]?)$/, "*$1")
      : withoutWords(phrase);
  return mapLeaves(
    error,
    (key, depth) => depth > 0 && isEchoed(key),
    (leaf, _, isChosen) => {
      if (isChosen || typeof leaf === "number") return isChosen ? "*" : leaf;
      const echo = [...leaf.matchAll(KEY_IN_TEXT)].find(([, key = ""]) => isEchoed(key));
      const start = echo ? `${leaf.slice(0, echo.index + echo[0].length)}…` : leaf;
      return start.replace(REFUSED_TEXT, '$1"*"').replace(PHRASE, clean);
    },
  );
}

/** Text that came in the place of a message, up to where JSON starts in it. */
export function beforeJson(text: string): string {
  return text.replace(/\{\s*\\{0,7}["'][^]*/, "{…");
}
