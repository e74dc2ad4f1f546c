import type { AcpEvent, JsonObject } from "../../index.js";
import { dig, isList, isObject } from "../../model/json.js";
import { fromBase64, mapList, mapObject, MAX_DEPTH, parseJson } from "../rewrite/copy.js";
import type { ChunkLookup, Rewriting } from "../rewrite/redactor.js";
import { Listing } from "./listing.js";
import { FIELD, isFree, ITEM, MESSAGE, Numbers, UNLISTED } from "./numbers.js";
import { Streams } from "./streams.js";
import { Texts } from "./texts.js";
import { VOCABULARIES } from "./vocabularies/index.js";
import { savedSession } from "./vocabularies/saved-session.js";
import { keptOfKey, keptOfName } from "./vocabularies/signs.js";

/** Here even a listed word is the user's or the model's own. */
const PROSE = new Set(["text", "oldText", "newText", "path", "oldPath", "cwd"]);
/** The agent's own description: in v1, in v2 and in a saved session. */
const AGENT_INFO = new Set(["agentInfo", "info", "agent"]);
const SENDERS = new Set<unknown>(["client", "agent", "host"]);
const TIME_KEY = /^(?:timestamp|lastModified|\w+At)$/;
const TIME = /^\d{4}-\d\d-\d\dT[\d:.]{5,18}(?:Z|[+-]\d\d:\d\d)?$/;
const FENCED = /^(```)\w*\n([^]*)\n```\s*$/;
/** The context of a stream in which a frame has stood, so that its line breaks matter. */
const AFTER_FRAME = "\n";

/** Replaces every string, key and number that no vocabulary lists. */
export class Placeholders implements Rewriting {
  readonly #onWire = new Listing(VOCABULARIES);
  readonly #inSnapshot = new Listing([...VOCABULARIES, savedSession()]);
  readonly #texts = new Texts(this.#onWire);
  readonly #numbers = new Numbers(VOCABULARIES);
  readonly #streams = new Streams();
  #chunkAt: ChunkLookup = () => undefined;

  removed(): number {
    return this.#texts.removed;
  }

  isUndecided(text: string): boolean {
    return this.#onWire.isOpenLine(text.slice(text.lastIndexOf("\n") + 1));
  }

  chunks(
    before: string,
    pieces: readonly string[],
    _: boolean,
    stream: object,
  ): { texts: string[]; context: string } {
    const texts = this.#texts;
    const joined = pieces.join("");
    const frames = texts.countFrames(joined);
    // A frame that is split over the pieces goes whole into the last, where the fold first saw it.
    const isSplit =
      pieces.length > 1 && frames > pieces.reduce((sum, one) => sum + texts.countFrames(one), 0);
    const parts = isSplit ? pieces.map((_, index) => (index === pieces.length - 1 ? joined : "")) : pieces;
    const anonymous = parts.map((part) => {
      const text =
        before === AFTER_FRAME && frames === 0 ? texts.paragraph(part) : this.#string(part, "text", 0);
      this.#streams.append(stream, part, text);
      return text;
    });
    return { texts: anonymous, context: frames > 0 ? AFTER_FRAME : before };
  }

  event(event: AcpEvent, chunkAt: ChunkLookup): JsonObject {
    this.#chunkAt = chunkAt;
    const { from, message, at } = event;
    if (dig(message, "params", "update", "toolCallId") !== undefined) this.#streams.noteCall();
    if (dig(message, "type") === "session.restored") this.#texts.listing = this.#inSnapshot;
    const anonymous = this.#value(message, "text", MESSAGE, 0);
    this.#texts.listing = this.#onWire;
    const sender = SENDERS.has(from) ? from : this.#value(from, "text", UNLISTED, 0);
    return { from: sender, message: anonymous, ...(typeof at === "number" && { at }) };
  }

  #value(value: unknown, key: string, path: string, depth: number): unknown {
    if (typeof value === "string") {
      if (isFree(path) && /^\d[\dTZ:.+-]*$/.test(value)) return this.#texts.placeholder(value);
      return this.#string(value, key, depth);
    }
    if (
      typeof value === "bigint" ||
      (typeof value === "number" && value !== 0 && !this.#numbers.keeps(value, path))
    ) {
      // Equal placeholders for equal numbers would only spell a buffer's bytes in other signs.
      this.#texts.removed++;
      return 0;
    }
    if (depth > MAX_DEPTH) return null;
    if (isList(value))
      return mapList(value, (item) =>
        this.#value(item, key, isObject(item) ? path : `${path}.${ITEM}`, depth + 1),
      );
    return isObject(value) ? this.#object(value, key, path, depth + 1) : value;
  }

  #object(object: JsonObject, parentKey: string, path: string, depth: number): JsonObject {
    const texts = this.#texts;
    if (parentKey === "mcpServers" && typeof object.name === "string") texts.noteServer(object.name);
    const isBase64 = (key: string): boolean =>
      key === "blob" || (key === "data" && (parentKey === "output" || "mimeType" in object));
    // Under a method or a kind that nothing reads, the protocol's keys may mean anything.
    const form = object.sessionUpdate ?? (path === MESSAGE ? object.method : undefined);
    const isUnread = typeof form === "string" && !texts.listing.has(form);
    const isListed = (key: string): boolean => (isUnread ? key === "id" : texts.listing.keys.has(key));
    return mapObject(
      object,
      (value, key) => {
        const chunk = this.#chunkAt(object, key);
        if (chunk !== undefined) return chunk;
        if (key === "name" && AGENT_INFO.has(parentKey) && typeof value === "string")
          return keptOfName(value) + texts.placeholder(value);
        const step = parentKey === "properties" ? FIELD : isListed(key) ? key : UNLISTED;
        if (typeof value !== "string" || !isBase64(key))
          return this.#value(value, key, `${path}.${step}`, depth);
        const bytes = fromBase64(value);
        return bytes === undefined
          ? `!${texts.placeholder(value)}`
          : btoa(this.#string(bytes, "text", depth));
      },
      (key) => (texts.listing.keys.has(key) ? key : keptOfKey(key) + texts.placeholder(key)),
    );
  }

  #string(text: string, key: string, depth: number): string {
    if (TIME_KEY.test(key) && TIME.test(text)) return text;
    const json = this.#json(text, depth);
    if (json !== undefined) return json;
    return PROSE.has(key) ? (this.#streams.copyOf(text) ?? this.#texts.prose(text)) : this.#texts.name(text);
  }

  /** One JSON value, fenced or not, or one on each line. Its numbers go too, since they were part of a text. */
  #json(text: string, depth: number): string | undefined {
    if (!this.#texts.listing.marksJson(text)) return undefined;
    const [, fence, body = text] = FENCED.exec(text) ?? [];
    const whole = parseJson(body);
    const values = whole === undefined ? body.trim().split("\n").map(parseJson) : [whole];
    const write = (value: unknown): string => JSON.stringify(this.#value(value, "", UNLISTED, depth + 1));
    // What was broken stays broken.
    const broken = (): string =>
      (body.trimStart().startsWith("{") ? "{" : "") + this.#texts.placeholder(body);
    const json = values.includes(undefined) ? broken() : values.map(write).join("\n");
    return fence ? `${fence}\n${json}\n${fence}` : json;
  }
}
