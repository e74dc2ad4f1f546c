import { isEqual, isList, isObject } from "../../model/json.js";

/** Shorter words are too likely to be prose. */
const ID_IN_TEXT = /[\w-]{8,}/g;
const REFERENCE_KEY =
  /^(?:session|tool_?call|terminal|message|parent|sender|recipient|\w*tool_?use|\w*thread)_?ids?$/i;

/** Which ids of run B stand for which of run A. */
export class Aliases {
  readonly #inA = new Map<string, string>();
  readonly #taken = new Set<string>();

  /** The first pairing of an id holds. */
  add(a: string, b: string): void {
    if (this.#inA.has(b) || this.#taken.has(a)) return;
    this.#inA.set(b, a);
    this.#taken.add(a);
    // Codex builds a child's id from thread ids, which it also quotes one by one.
    const partsOfA = a.match(ID_IN_TEXT) ?? [];
    b.match(ID_IN_TEXT)?.forEach((part, index) => this.add(partsOfA[index] ?? part, part));
  }

  /** Pairs the references that two values of a key make in the same place, also to what neither run holds. */
  learn(key: string, a: unknown, b: unknown): void {
    if (typeof a === "string" && typeof b === "string") {
      if (REFERENCE_KEY.test(key)) this.add(a, b);
    } else if (isList(a) && isList(b)) {
      a.forEach((item, index) => this.learn(key, item, b[index]));
    } else if (isObject(a) && isObject(b)) {
      for (const name of Object.keys(a)) this.learn(name, a[name], b[name]);
    }
  }

  inA(id: string): string | undefined {
    return this.#inA.get(id);
  }

  /** Whether two values differ in nothing but paired ids, which may stand in keys and in prose too. */
  areAlike(a: unknown, b: unknown): boolean {
    return isEqual(a, this.#rename(b));
  }

  #rename(value: unknown): unknown {
    if (typeof value === "string")
      return this.inA(value) ?? value.replace(ID_IN_TEXT, (word) => this.inA(word) ?? word);
    if (isList(value)) return value.map((item) => this.#rename(item));
    if (!isObject(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [this.inA(key) ?? key, this.#rename(item)]),
    );
  }
}
