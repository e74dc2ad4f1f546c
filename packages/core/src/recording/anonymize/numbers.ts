import { protocol } from "./vocabularies/protocol.js";
import { wordsIn, type Vocabulary } from "./vocabulary.js";

// A path is the keys from the message down, each after a dot: `$.params.update.cost.amount`.
export const MESSAGE = "$";
/** In a path: a key that no vocabulary lists, a form's field, and a number that is an item of a list. */
export const [UNLISTED, FIELD, ITEM] = ["?", "*", "#"];

/** A tool's own values, an MCP message, a form's answers and an error's details, where any key can hold anything. */
const FREE =
  /\.(?:rawInput|rawOutput|data|default|params\.params)(?:\.|$)|^\$\.result\.(?:content|answers)\b/;
const EXIT_CODE = /\.rawOutput(?:\.\w+)?\.exit(?:_code|Code)?$/;

export function isFree(path: string): boolean {
  return FREE.test(path);
}

/** Which numbers stay: those that the protocol defines, and those under a key that an agent's extension reads. */
export class Numbers {
  readonly #endings: readonly string[];

  constructor(vocabularies: readonly Vocabulary[]) {
    const standard = new Set(wordsIn(protocol.keys));
    const own = vocabularies.flatMap(({ keys }) => wordsIn(keys)).filter((key) => !standard.has(key));
    this.#endings = [...own, ...vocabularies.flatMap(({ numbers }) => wordsIn(numbers))].map(
      (end) => `.${end}`,
    );
  }

  keeps(value: number, path: string): boolean {
    if (isFree(path)) return EXIT_CODE.test(path) && Math.abs(value) < 256;
    // A saved session is the fold's own work, apart from what it holds as it was sent.
    const isStored = /^\$\.snapshot\.(?!.*\b(?:_?meta|requestedSchema)\.)/.test(path);
    if (isStored) return !path.endsWith(UNLISTED) && !path.endsWith(`${UNLISTED}.${ITEM}`);
    return !path.includes(UNLISTED) && this.#endings.some((end) => `.${path}`.endsWith(end));
  }
}
