import type { AcpEvent, JsonObject } from "../../index.js";
import { SETTINGS, SIGN_IN } from "../../model/credentials.js";
import { isList, isObject } from "../../model/json.js";
import { stringifyExactly } from "../exact-json.js";
import { fromBase64, mapList, mapObject, MAX_DEPTH, parseJson } from "../rewrite/copy.js";
import type { ChunkLookup, Rewriting } from "../rewrite/redactor.js";
import { Forms, isSecretField } from "./forms.js";
import { Known } from "./known.js";
import { isStandIn, looksLikeToken, suspicionOf } from "./names.js";
import { REDACTED, type Span } from "./span.js";
import { contextOf, cutOut, findBegun, findSecrets, findUnfinished, merged } from "./text.js";

/** The name of a value that is a secret for certain. */
const SECRET = "secret";
const PRIVATE = /^(?:accounts?|credentials|secrets)$/i;
const COMMAND_LINE = /^(?:args|argv|arguments|command|cmd)$/;
const SCHEMA_KEYS = ["type", "title", "enum", "oneOf", "anyOf"];
const SIGN_IN_CODE = /(?<=\b[Cc]ode(?: is)?:?\s{1,4})(?=[a-z-]{0,32}[A-Z\d])[\w-]{6,64}/g;
/** If two of these became one mark, the log would fold to other entities. */
const ID = /^(?:session|toolCall|message|terminal|option|task)Id$/;
/** A password may be a word such as "completed", and must not take these along. */
const KEYWORD = /^(?:method|sessionUpdate|type|kind|status|state|stopReason|outcome|action)$/;
/** In a line that cannot be parsed, nothing shows where these end. */
const OPENS_SECRETS =
  /"(?:env|headers|accounts?|credentials)\\*"\s*:\s*[[{]|"(?:authenticate|auth\/login|methodId)\\*"/;

/** Finds secrets by where they stand in a message, and hands every other text to `findSecrets`. */
export class Secrets implements Rewriting {
  #removed = 0;
  #chunkAt: ChunkLookup = () => undefined;
  readonly #known = new Known();
  readonly #forms = new Forms();
  /** The secret fields of each result in the event at hand. */
  #answered = new Map<unknown, ReadonlySet<string>>();

  removed(): number {
    return this.#removed;
  }

  find(text: string): Span[] {
    return findSecrets(text, this.#known);
  }

  findBegun(text: string): Span[] {
    return findBegun(text, this.#known);
  }

  isUndecided(text: string): boolean {
    return findUnfinished(text, this.#known).length > 0;
  }

  chunks(
    before: string,
    pieces: readonly string[],
    isCutShort: boolean,
  ): { texts: string[]; context: string } {
    const text = before + pieces.join("");
    const spans = merged([...this.find(text), ...(isCutShort ? this.findBegun(text) : [])]);
    const marked = spans.length > 0 ? this.find(before).at(-1)?.start : undefined;
    const { texts, removed } = cutOut(pieces, spans, { offset: before.length, marked });
    this.#removed += removed;
    return { texts, context: contextOf(text, spans) };
  }

  learn(event: AcpEvent): void {
    const removed = this.#removed;
    this.event(event, () => undefined);
    this.#removed = removed;
  }

  event(event: AcpEvent, chunkAt: ChunkLookup): JsonObject {
    this.#chunkAt = chunkAt;
    this.#answered = this.#forms.follow(event);
    const [removed, known] = [this.#removed, this.#known.size];
    const rewrite = (): JsonObject =>
      mapObject(event, (value, key) =>
        key === "message"
          ? this.#message(value)
          : key === "from" || key === "at"
            ? value
            : this.#member(event, "", key, value, 0),
      );
    const redacted = rewrite();
    if (this.#known.size === known) return redacted;
    // A title may repeat what only the input after it shows to be a secret.
    this.#removed = removed;
    return rewrite();
  }

  #message(message: unknown): unknown {
    if (typeof message !== "string") return this.#value(message, "", 0);
    const opening = OPENS_SECRETS.exec(message);
    if (!opening) return this.#text(message, 0);
    // What is cut off here may be repeated later.
    const removed = this.#removed;
    this.#value(parseJson(message), "", 0);
    this.#removed = removed;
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
      (key) => (key.length < 20 && !/\d/.test(key) ? key : this.#plain(key)),
    );
  }

  #member(object: JsonObject, parentKey: string, key: string, value: unknown, depth: number): unknown {
    if (typeof value === "string") {
      if (ID.test(key) || (key === "data" && "mimeType" in object)) return value;
      if (KEYWORD.test(key) && /^[a-z_/]{1,40}$/.test(value)) return value;
      if (key === "blob" || (key === "data" && parentKey === "output")) return this.#base64(value);
      if (key === "message" && object.mode === "url")
        return this.#plain(value).replace(SIGN_IN_CODE, (code) => this.#mark(code));
      const isSuspected = suspicionOf(key) !== "none" || suspicionOf(parentKey) !== "none";
      if (isSuspected && !/id$/i.test(key) && looksLikeToken(value)) return this.#secret(value, true);
    }
    if (typeof value === "number" && value >= 1e5 && !/id$/i.test(key) && this.find(String(value)).length > 0)
      return this.#mark(value);
    const fields = key === "result" ? this.#answered.get(value) : undefined;
    if (fields) return this.#value(this.#answer(value, fields, depth), key, depth);
    if (
      key === "params" &&
      typeof object.method === "string" &&
      SIGN_IN.test(object.method) &&
      isObject(value)
    )
      return mapObject(value, (param, name) =>
        name === "methodId" ? param : this.#blank(param, name, depth),
      );
    // An error may repeat those parameters.
    if (key === "_meta" && "methodId" in object && parentKey !== "authMethods")
      return this.#blank(value, key, depth);
    if (key === "default" && isSecretField(object)) return this.#blank(value, SECRET, depth);
    // A form's fields are named for what the user will type, and hold only its description.
    const isField =
      parentKey === "properties" && isObject(value) && SCHEMA_KEYS.some((word) => word in value);
    if (isField) return this.#object(value, key, depth + 1);
    if (typeof value === "object" && SETTINGS.test(key)) return this.#settings(value, depth);
    if (typeof value === "object" && PRIVATE.test(key)) return this.#blank(value, "", depth);
    if (holdsSecret(nameOf(object, parentKey, key), value)) return this.#blank(value, SECRET, depth);
    if (COMMAND_LINE.test(key) && isList(value) && value.every((item) => typeof item === "string"))
      return this.#arguments(key === "args" ? object.command : undefined, value, depth);
    return this.#value(value, key, depth);
  }

  #answer(value: unknown, fields: ReadonlySet<string>, depth: number): unknown {
    if (depth > MAX_DEPTH || !(isList(value) || isObject(value))) return value;
    if (isList(value)) return mapList(value, (item) => this.#answer(item, fields, depth + 1));
    const idKey = ["id", "questionId"].find(
      (key) => typeof value[key] === "string" && fields.has(value[key]),
    );
    return mapObject(value, (child, key) =>
      (fields.has(key) && !this.#answered.has(value)) || (idKey !== undefined && key !== idKey)
        ? this.#blank(child, SECRET, depth)
        : this.#answer(child, fields, depth + 1),
    );
  }

  /** ACP writes these as `[{ name, value }]`, and others as a map or as `["NAME=value"]`. */
  #settings(settings: unknown, depth: number): unknown {
    if (!isList(settings)) return this.#blank(settings, "", depth);
    return mapList(settings, (entry) => {
      if (isObject(entry))
        return mapObject(entry, (value, key) =>
          key === "name" && "value" in entry ? value : this.#blank(value, nameOf(entry, "", key), depth),
        );
      if (typeof entry !== "string") return this.#blank(entry, "", depth);
      const name = /^[\w-]+(?:=|: ?)/.exec(entry)?.[0];
      return name === undefined
        ? this.#plain(entry)
        : name + this.#setting(entry.slice(name.length), name.replace(/\W+$/, ""));
    });
  }

  /** An argument is one value even if it has spaces, and a flag such as `-p` depends on the command. */
  #arguments(command: unknown, args: readonly string[], depth: number): readonly unknown[] {
    const marked = args.map((arg, index) => {
      const previous = args[index - 1] ?? "";
      if (/^-[\w-]+$/.test(previous) && holdsSecret(previous, arg) && !arg.startsWith("-"))
        return this.#secret(arg, true);
      const [assignment = "", name = ""] = /^([\w-]+)=/.exec(arg) ?? [];
      const value = arg.slice(assignment.length);
      return previous !== "-c" && holdsSecret(name, value) ? assignment + this.#secret(value, true) : arg;
    });
    const lead = `${typeof command === "string" ? command.slice(-200) : ""} `;
    const texts = this.#lines(marked, " ", depth, lead);
    return mapList(args, (_, index) => texts[index]);
  }

  #lines(lines: readonly string[], separator: string, depth: number, lead = ""): readonly unknown[] {
    const spans = this.find(lead + lines.join(separator));
    const { texts, removed } = cutOut(lines, spans, { offset: lead.length, gap: separator.length });
    this.#removed += removed;
    return mapList(lines, (_, index) => this.#json(texts[index] ?? "", depth));
  }

  #text(text: string, depth: number): string {
    return this.#json(this.#plain(text), depth);
  }

  #plain(text: string): string {
    const spans = this.find(text);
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

  #blank(value: unknown, name: string, depth: number): unknown {
    if (value === null || value === undefined || typeof value === "boolean") return value;
    if (depth > MAX_DEPTH) return this.#mark(value);
    if (isList(value)) return mapList(value, (item) => this.#blank(item, name, depth + 1));
    if (isObject(value))
      return mapObject(value, (child, key) =>
        this.#blank(child, name === SECRET ? name : nameOf(value, name, key), depth + 1),
      );
    return typeof value === "string" || typeof value === "number"
      ? this.#setting(String(value), name)
      : this.#mark(value);
  }

  /** Its name says how sure it is that the value is a secret elsewhere too. The log may refer to an id. */
  #setting(value: string, name: string): string {
    this.find(value);
    if (/(?:\b|_)(?:id|ID)$|Id$/.test(name)) return this.#mark(value);
    return this.#secret(value, suspicionOf(name) === "secret");
  }

  #secret(value: string, isCertain: boolean): string {
    this.#known.learn(value, isCertain);
    return this.#mark(value);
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
