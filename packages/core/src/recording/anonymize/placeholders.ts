import type { JsonObject } from "../../index.js";
import { isList, isObject } from "../../model/json.js";
import { fromBase64, mapList, mapObject, MAX_DEPTH, parseJson } from "../rewrite/copy.js";
import type { ChunkLookup, Rewriting } from "../rewrite/redactor.js";
import { Frame } from "./frame.js";
import { wordsIn, type Vocabulary } from "./vocabulary.js";

/** Here even a listed word is the user's or the model's own. */
const PROSE = new Set(["text", "oldText", "newText", "path", "oldPath", "cwd"]);
const TIME_KEY = /^(?:timestamp|lastModified|\w+At)$/;
const TIME = /^\d{4}-\d\d-\d\dT[\d:.]{5,18}(?:Z|[+-]\d\d:\d\d)?$/;
const FENCED = /^(```)\w*\n([^]*)\n```\s*$/;
/** A frame within a frame's part is read, as in a title around a tool's name, but no deeper. */
const MAX_FRAME_DEPTH = 2;

/** Replaces every string and key that no vocabulary lists. */
export class Placeholders implements Rewriting {
  readonly #keys: ReadonlySet<string>;
  readonly #words: ReadonlySet<string>;
  readonly #jsonMarks: readonly string[];
  readonly #names: readonly Frame[];
  readonly #lines: readonly Frame[];
  readonly #given = new Map<string, string>();
  /** The configured MCP servers, by each way in which a tool's name may begin with one. */
  readonly #servers = new Map<string, string>();
  #removed = 0;
  #chunkAt: ChunkLookup = () => undefined;

  constructor(vocabularies: readonly Vocabulary[]) {
    this.#keys = new Set(vocabularies.flatMap(({ keys }) => wordsIn(keys)));
    this.#words = new Set(vocabularies.flatMap(({ words }) => wordsIn(words)));
    this.#jsonMarks = vocabularies.flatMap(({ jsonWith }) => wordsIn(jsonWith)).map((key) => `"${key}"`);
    this.#names = vocabularies.flatMap(({ names = [] }) => names).map((name) => new Frame(name));
    this.#lines = vocabularies.flatMap(({ lines = [] }) => lines).map((line) => new Frame(line));
  }

  removed(): number {
    return this.#removed;
  }

  isUndecided(text: string): boolean {
    const line = text.slice(text.lastIndexOf("\n") + 1);
    return this.#lines.some((frame) => frame.mayBegin(line));
  }

  chunks(_: string, pieces: readonly string[]): { texts: string[]; context: string } {
    // A frame may be split over the pieces. It then goes whole into the last, where the fold first saw it.
    const framed = pieces.length > 1 && !pieces.some((piece) => this.#isFramed(piece));
    const joined = framed ? this.#framedLines(pieces.join("")) : undefined;
    const texts = pieces.map((piece, index) =>
      joined === undefined ? this.#prose(piece) : index === pieces.length - 1 ? joined : "",
    );
    return { texts, context: "" };
  }

  message(message: unknown, chunkAt: ChunkLookup): unknown {
    this.#chunkAt = chunkAt;
    return this.#value(message, "text", 0);
  }

  #value(value: unknown, key: string, depth: number): unknown {
    if (typeof value === "string") return this.#string(value, key, depth);
    if (depth > MAX_DEPTH) return null;
    if (isList(value)) return mapList(value, (item) => this.#value(item, key, depth + 1));
    return isObject(value) ? this.#object(value, key, depth + 1) : value;
  }

  #object(object: JsonObject, parentKey: string, depth: number): JsonObject {
    const { name } = object;
    if (parentKey === "mcpServers" && typeof name === "string")
      this.#servers.set(name, name).set(name.replace(/[^\w-]/g, "_"), name);
    const isBase64 = (key: string): boolean =>
      key === "blob" || (key === "data" && (parentKey === "output" || "mimeType" in object));
    return mapObject(
      object,
      (value, key) => {
        const chunk = this.#chunkAt(object, key);
        if (chunk !== undefined) return chunk;
        if (typeof value !== "string" || !isBase64(key)) return this.#value(value, key, depth);
        const bytes = fromBase64(value);
        return bytes === undefined ? `!${this.#placeholder(value)}` : btoa(this.#placeholder(bytes));
      },
      (key) => (this.#keys.has(key) ? key : this.#placeholder(key)),
    );
  }

  #string(text: string, key: string, depth: number): string {
    if (TIME_KEY.test(key) && TIME.test(text)) return text;
    return this.#json(text, depth) ?? (PROSE.has(key) ? this.#prose(text) : this.#name(text, 0));
  }

  #json(text: string, depth: number): string | undefined {
    if (!this.#jsonMarks.some((mark) => text.includes(mark))) return undefined;
    const [, fence, body = text] = FENCED.exec(text) ?? [];
    if (!body.trimStart().startsWith("{")) return undefined;
    const parsed = parseJson(body);
    // What was broken stays broken.
    const json =
      parsed === undefined
        ? `{${this.#placeholder(body)}`
        : JSON.stringify(this.#value(parsed, "", depth + 1));
    return fence ? `${fence}\n${json}\n${fence}` : json;
  }

  #name(text: string, frameDepth: number): string {
    if (this.#words.has(text)) return text;
    if (frameDepth === MAX_FRAME_DEPTH) return this.#placeholder(text);
    const rewritePart = (part: string): string => this.#name(part, frameDepth + 1);
    return (
      (frameDepth === 0 ? this.#framedLines(text) : undefined) ??
      this.#toolOfServer(text, rewritePart) ??
      firstFit(this.#names, text, rewritePart) ??
      this.#placeholder(text)
    );
  }

  /** Some agents join the server and the tool with a sign that either may hold, so only the server's name splits them. */
  #toolOfServer(text: string, rewritePart: (part: string) => string): string | undefined {
    if (this.#servers.size === 0 || text.length > 200 || /\s/.test(text) || this.#servers.has(text))
      return undefined;
    for (const { 0: sign, index } of [...text.matchAll(/__|[_-]/g)].reverse()) {
      const server = this.#servers.get(text.slice(0, index));
      if (server !== undefined)
        return rewritePart(server) + sign + rewritePart(text.slice(index + sign.length));
    }
    return undefined;
  }

  #prose(text: string): string {
    return this.#framedLines(text) ?? this.#placeholder(text);
  }

  #isFramed(line: string): boolean {
    return firstFit(this.#lines, line.trimEnd(), (part) => part) !== undefined;
  }

  /** Keeps the lines that fit a frame, and makes one placeholder of each run of others. */
  #framedLines(text: string): string | undefined {
    const output: string[] = [];
    let kept = 0;
    const addRun = (end: number): void => {
      if (end >= kept) output.push(this.#placeholder(text.slice(kept, end)));
    };
    for (const { 0: line, index } of text.matchAll(/[^\n]+/g)) {
      const framed = firstFit(this.#lines, line.trimEnd(), (part) => this.#name(part, 1));
      if (framed === undefined) continue;
      addRun(index - 1);
      output.push(framed);
      kept = index + line.length + 1;
    }
    if (output.length === 0) return undefined;
    addRun(text.length);
    return output.join("\n");
  }

  #placeholder(text: string): string {
    if (text === "") return text;
    this.#removed++;
    const placeholder = this.#given.get(text) ?? `anon${this.#given.size + 1}`;
    this.#given.set(text, placeholder);
    return placeholder;
  }
}

function firstFit(
  frames: readonly Frame[],
  text: string,
  rewritePart: (part: string) => string,
): string | undefined {
  for (const frame of frames) {
    const rewritten = frame.rewrite(text, rewritePart);
    if (rewritten !== undefined) return rewritten;
  }
  return undefined;
}
