// Where ACP carries credentials. The fold, redaction and mirrors all go by this file.
import { isList, isObject } from "./json.js";
import type { JsonObject } from "./values.js";

/** The requests that sign in. Any parameter but `methodId` may be a credential. */
export const SIGN_IN = /^(?:authenticate|auth\/login)$/;
/** The keys of collections whose every value may be a credential, wherever they stand. */
export const SETTINGS =
  /^(?:env|env_?vars|environment|(?:(?:http|extra|custom|default|request)_?)?headers|cookies)$/i;

/** The other requests that can carry credentials. So can a vendor's own that has `mcpServers`. */
const CARRIERS =
  /^(?:initialize|providers\/.*|mcp\/.*|terminal\/create|session\/(?:new|load|resume|fork|options))$/;
/** What the fold reads of those. The rest is withheld, so a new place for a credential is safe too. */
const PUBLIC =
  /^(?:sessionId|cwd|additionalDirectories|replayFrom|protocolVersion|(?:clientC|c)apabilities|clientInfo|info|methodId|command|args|outputByteLimit)$/;
const TELLING_NAME = /(?:token|secret|password|key|auth|authorization|credentials?|mcpServers)$/i;

const MAX_DEPTH = 64;
const LONG_WORD = /[\w*-]{8,}/g;

export function carriesCredentials(method: string, params: unknown): boolean {
  return SIGN_IN.test(method) || CARRIERS.test(method) || (isObject(params) && "mcpServers" in params);
}

/** Hears of each value that is withheld, and gives what takes its place. */
type Withhold = (text: string, key: string) => string;

/** Keeps the lengths of long words, by which an error that repeats one is known, and nothing else. */
const stars: Withhold = (text) =>
  text
    .match(LONG_WORD)
    ?.map((word) => "*".repeat(word.length))
    .join(" ") ?? "*";

function mapValues(object: JsonObject, change: (value: unknown, key: string) => unknown): JsonObject {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
}

/** Changes each text and number. `isChosen` is asked of each key, and holds for all that is under it. */
function mapLeaves(
  root: unknown,
  change: (leaf: string | number, key: string, isUnderChosen: boolean) => unknown,
  isChosen: (key: string) => boolean = () => false,
): unknown {
  const visit = (value: unknown, key: string, isUnder: boolean, depth: number): unknown => {
    if (typeof value === "string" || typeof value === "number") return change(value, key, isUnder);
    if (depth > MAX_DEPTH) return null;
    if (isList(value)) return value.map((item) => visit(item, key, isUnder, depth + 1));
    if (!isObject(value)) return value;
    return mapValues(value, (child, name) => visit(child, name, isUnder || isChosen(name), depth + 1));
  };
  return visit(root, "", false, 0);
}

/** The parameters of a request that carries credentials, with only what the fold reads left readable. */
export function publicParams(params: JsonObject, withhold: Withhold = stars): JsonObject {
  return mapValues(params, (value, param) =>
    PUBLIC.test(param)
      ? value
      : mapLeaves(value, (leaf, key) =>
          key === "name" && param === "mcpServers" ? leaf : withhold(String(leaf), key || param),
        ),
  );
}

/** The same for an extension, which may also read what a vendor has added under a harmless name. */
export function paramsForExtension(method: string, params: JsonObject): JsonObject {
  const withheld = publicParams(params);
  const isSecret = (key: string): boolean => SETTINGS.test(key) || TELLING_NAME.test(key);
  if (SIGN_IN.test(method)) return withheld;
  return mapValues(params, (value, param) =>
    isSecret(param)
      ? withheld[param]
      : mapLeaves(value, (leaf, key, isUnder) => (isUnder ? stars(String(leaf), key) : leaf), isSecret),
  );
}

/** All that a state keeps of a request's credentials: the keys that held them, and the lengths of their long words. */
export type Traces = readonly (string | number)[];

export function tracesOf(params: JsonObject): Traces {
  const traces = new Set<string | number>();
  publicParams(params, (text, key) => {
    if (key !== "type" && key !== "name") traces.add(key);
    for (const word of text.match(LONG_WORD) ?? []) traces.add(word.length);
    return text;
  });
  return [...traces];
}

/** The keys under which validators give back the value that they refuse. */
const REFUSED = /^(?:input|input_value|received)$/;
const KEY_IN_TEXT = /([\w-]+)(?:\\*["'] ?:|=|: (?=\\*["'[{]|Some\())/g;

/** An error without what it repeats of its request, whether as an object, as text or as a single word. */
export function withoutEcho(error: JsonObject, traces: readonly unknown[]): JsonObject {
  const traced = new Set(traces);
  const isEchoed = (key: string): boolean => traced.has(key) || SETTINGS.test(key) || REFUSED.test(key);
  const clean = (text: string): string => {
    const echo = [...text.matchAll(KEY_IN_TEXT)].find(([, key = ""]) => isEchoed(key));
    const before = echo ? `${text.slice(0, echo.index + echo[0].length)}…` : text;
    const isOrdinary = (word: string): boolean => /^[A-Z]?[a-z_-]{0,15}$|^[A-Z_]+$/.test(word);
    return before.replace(LONG_WORD, (word) => (traced.has(word.length) && !isOrdinary(word) ? "*" : word));
  };
  const cleanLeaf = (leaf: string | number, _: string, isUnderEchoed: boolean): unknown =>
    isUnderEchoed ? "*" : typeof leaf === "string" ? clean(leaf) : leaf;
  return mapValues(error, (value, key) => (key === "code" ? value : mapLeaves(value, cleanLeaf, isEchoed)));
}

/** Text that came in the place of a message, up to where JSON starts in it. */
export function beforeJson(text: string): string {
  return text.replace(/(\{)\s*\\*["'][^]*/, "$1…");
}
