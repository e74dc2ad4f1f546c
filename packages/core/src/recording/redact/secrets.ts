import type { JsonObject } from "../../index.js";
import { isList, isObject } from "../../model/json.js";
import { stringifyExactly } from "../exact-json.js";
import { fromBase64, mapList, mapObject, MAX_DEPTH, parseJson } from "../rewrite/copy.js";
import type { ChunkLookup, Rewriting } from "../rewrite/redactor.js";
import { isStandIn, looksLikeToken, suspicionOf } from "./names.js";
import { REDACTED } from "./span.js";
import { contextOf, cutOut, findSecrets, mayEndInSecret } from "./text.js";

const SIGN_IN = new Set<unknown>(["authenticate", "auth/login"]);
/** Collections of settings, whose names stay. */
const SETTINGS =
  /^(?:env|env_?vars|environment|(?:(?:http|extra|custom|default|request)_?)?headers|cookies)$/i;
const PRIVATE = /^(?:accounts?|credentials|secrets)$/i;
const COMMAND_LINE = /^(?:args|argv|arguments|command|cmd)$/;
const SCHEMA_KEYS = ["type", "title", "enum", "oneOf", "anyOf"];
const SIGN_IN_CODE = /(?<=\b[Cc]ode(?: is)?:?\s{1,4})(?=[a-z-]{0,32}[A-Z\d])[\w-]{6,64}/g;
/** If two of these became one mark, the log would fold to other entities. */
const ID = /^(?:session|toolCall|message|terminal|option|task)Id$/;
/** In a line that cannot be parsed, nothing shows where these end. */
const OPENS_SECRETS =
  /"(?:env|headers|accounts?|credentials)\\*"\s*:\s*[[{]|"(?:authenticate|auth\/login)\\*"/;

/** Finds secrets by where they stand in a message, and hands every other text to `findSecrets`. */
export class Secrets implements Rewriting {
  #removed = 0;
  #chunkAt: ChunkLookup = () => undefined;

  readonly isUndecided = mayEndInSecret;

  removed(): number {
    return this.#removed;
  }

  chunks(before: string, pieces: readonly string[]): { texts: string[]; context: string } {
    const text = before + pieces.join("");
    const spans = findSecrets(text);
    const marked = spans.length > 0 ? findSecrets(before).at(-1)?.start : undefined;
    const { texts, removed } = cutOut(pieces, spans, { offset: before.length, marked });
    this.#removed += removed;
    return { texts, context: contextOf(text, spans) };
  }

  message(message: unknown, chunkAt: ChunkLookup): unknown {
    this.#chunkAt = chunkAt;
    if (typeof message !== "string") return this.#value(message, "", 0);
    const opening = OPENS_SECRETS.exec(message);
    if (!opening) return this.#text(message, 0);
    const end = opening.index + opening[0].length;
    return this.#text(message.slice(0, end), 0) + this.#mark(message.slice(end));
  }

  #value(value: unknown, key: string, depth: number): unknown {
    if (typeof value === "string") return this.#text(value, depth);
    if (depth > MAX_DEPTH) return this.#mark(value);
    if (isObject(value)) return this.#object(value, key, depth + 1);
    if (!isList(value)) return value;
    if (value.every((item) => typeof item === "string")) return this.#lines(value, "\n", depth);
    return mapList(value, (item) => this.#value(item, key, depth + 1));
  }

  #object(object: JsonObject, parentKey: string, depth: number): JsonObject {
    return mapObject(
      object,
      (value, key) => this.#chunkAt(object, key) ?? this.#member(object, parentKey, key, value, depth),
      (key) => (key.length < 20 ? key : this.#plain(key)),
    );
  }

  #member(object: JsonObject, parentKey: string, key: string, value: unknown, depth: number): unknown {
    if (typeof value === "string") {
      if (ID.test(key) || (key === "data" && "mimeType" in object)) return value;
      if (key === "blob" || (key === "data" && parentKey === "output")) return this.#base64(value);
      if (key === "message" && object.mode === "url")
        return this.#plain(value).replace(SIGN_IN_CODE, (code) => this.#mark(code));
      const isSuspected = suspicionOf(key) !== "none" || suspicionOf(parentKey) !== "none";
      if (isSuspected && !/id$/i.test(key) && looksLikeToken(value)) return this.#mark(value);
    }
    if (key === "params" && SIGN_IN.has(object.method) && isObject(value))
      return mapObject(value, (param, name) => (name === "methodId" ? param : this.#blank(param, depth)));
    // A form's fields are named for what the user will type, and hold only its description.
    const isField =
      parentKey === "properties" && isObject(value) && SCHEMA_KEYS.some((word) => word in value);
    if (isField) return this.#object(value, key, depth + 1);
    if (typeof value === "object" && SETTINGS.test(key)) return this.#settings(value, depth);
    if (typeof value === "object" && PRIVATE.test(key)) return this.#blank(value, depth);
    if (holdsSecret(nameOf(object, parentKey, key), value)) return this.#blank(value, depth);
    if (COMMAND_LINE.test(key) && isList(value) && value.every((item) => typeof item === "string"))
      return this.#arguments(key === "args" ? object.command : undefined, value, depth);
    return this.#value(value, key, depth);
  }

  /** ACP writes these as `[{ name, value }]`, and others as a map or as `["NAME=value"]`. */
  #settings(settings: unknown, depth: number): unknown {
    if (!isList(settings)) return this.#blank(settings, depth);
    return mapList(settings, (entry) => {
      if (isObject(entry))
        return mapObject(entry, (value, key) =>
          key === "name" && "value" in entry ? value : this.#blank(value, depth),
        );
      if (typeof entry !== "string") return this.#blank(entry, depth);
      const name = /^[\w-]+(?:=|: ?)/.exec(entry)?.[0];
      return name === undefined ? this.#plain(entry) : name + this.#mark(entry.slice(name.length));
    });
  }

  /** An argument is one value even if it has spaces, and a flag such as `-p` depends on the command. */
  #arguments(command: unknown, args: readonly string[], depth: number): readonly unknown[] {
    const marked = args.map((arg, index) => {
      const previous = args[index - 1] ?? "";
      if (/^-[\w-]+$/.test(previous) && holdsSecret(previous, arg) && !arg.startsWith("-"))
        return this.#mark(arg);
      const [assignment = "", name = ""] = /^([\w-]+)=/.exec(arg) ?? [];
      const value = arg.slice(assignment.length);
      return previous !== "-c" && holdsSecret(name, value) ? assignment + this.#mark(value) : arg;
    });
    const lead = `${typeof command === "string" ? command.slice(-200) : ""} `;
    const texts = this.#lines(marked, " ", depth, lead);
    return mapList(args, (_, index) => texts[index]);
  }

  #lines(lines: readonly string[], separator: string, depth: number, lead = ""): readonly unknown[] {
    const spans = findSecrets(lead + lines.join(separator));
    const { texts, removed } = cutOut(lines, spans, { offset: lead.length, gap: separator.length });
    this.#removed += removed;
    return mapList(lines, (_, index) => this.#json(texts[index] ?? "", depth));
  }

  #text(text: string, depth: number): string {
    return this.#json(this.#plain(text), depth);
  }

  #plain(text: string): string {
    const spans = findSecrets(text);
    if (spans.length === 0) return text;
    this.#removed += spans.length;
    return cutOut([text], spans).texts.join("");
  }

  /** A configuration passed as JSON text has the same places for secrets as a message. */
  #json(text: string, depth: number): string {
    const parsed = OPENS_SECRETS.test(text) ? parseJson(text) : undefined;
    const redacted = this.#value(parsed, "", depth + 1);
    return redacted === parsed ? text : stringifyExactly(redacted, /\n([ \t]+)/.exec(text)?.[1]);
  }

  #base64(data: string): string {
    const bytes = fromBase64(data);
    if (bytes === undefined) return this.#plain(data);
    const redacted = this.#plain(bytes);
    return redacted === bytes ? data : btoa(redacted);
  }

  #blank(value: unknown, depth: number): unknown {
    if (value === null || value === undefined || typeof value === "boolean") return value;
    if (depth > MAX_DEPTH) return this.#mark(value);
    if (isList(value)) return mapList(value, (item) => this.#blank(item, depth + 1));
    return isObject(value) ? mapObject(value, (child) => this.#blank(child, depth + 1)) : this.#mark(value);
  }

  #mark(value: unknown): string {
    if (value === "") return value;
    if (value !== REDACTED) this.#removed++;
    return REDACTED;
  }
}

/** A pair's value goes by the pair's name, and a field's value or default by the field's. */
function nameOf(object: JsonObject, parentKey: string, key: string): string {
  if (key !== "value" && key !== "default") return key;
  const name = object.name ?? object.key;
  // A choice such as "Use an API key" has a name and a value too.
  if (parentKey === "options") return key;
  return typeof name === "string" ? name : parentKey;
}

function holdsSecret(name: string, value: unknown): boolean {
  if (isObject(value) || suspicionOf(name) !== "secret") return false;
  if (isList(value)) return value.every((item) => typeof item === "string");
  // A number under a name such as `token` is a count or a position.
  return typeof value === "string" ? !isStandIn(value) : /pass/i.test(name);
}
