// A number cannot hold every integer past 2^53, and a bigint cannot be part of a state, which is JSON.
// So such an integer is read as the string of its digits, and its place is remembered for writing.

const LONG_INTEGER = /([:,[]\s*)(-?\d{16}\d*)(?:\.0+)?(?=\s*[,}\]])/g;
const QUOTED_INTEGER = /"-?\d{16}/;

/** For each object or list, the digits that were a number, by key. */
const integers = new WeakMap<object, Map<string, string>>();

/** `JSON.parse`, but an integer that a number would round is a string, which `writeRecording` writes as it was. */
export function parseExactly(json: string): unknown {
  const rounded: unknown = JSON.parse(json);
  if (json.search(LONG_INTEGER) < 0) return rounded;
  // With a small number in the place of each, the same text parses to the same shape, and shows where they stood.
  const digits: string[] = [];
  const numbered: unknown = JSON.parse(
    json.replace(LONG_INTEGER, (_, lead: string, found: string) => lead + (digits.push(found) - 1)),
  );
  const pairs = [[rounded, numbered]];
  for (const [holder, twin] of pairs) {
    if (!isHolder(holder) || !isHolder(twin)) continue;
    const marks = Object.values(twin);
    Object.entries(holder).forEach(([key, value], index) => {
      const mark = marks[index];
      if (isHolder(value)) pairs.push([value, mark]);
      const exact = typeof mark === "number" && mark !== value ? digits[mark] : undefined;
      if (exact === undefined || exact === String(value)) return;
      holder[key] = exact;
      integers.set(holder, (integers.get(holder) ?? new Map<string, string>()).set(key, exact));
    });
  }
  return rounded;
}

/** `JSON.stringify`, for what `parseExactly` gave. */
export function stringifyExactly(value: unknown, indent?: string): string {
  const json = JSON.stringify(value, null, indent);
  if (!QUOTED_INTEGER.test(json)) return json;
  const mark = `integer ${Math.random()} `;
  function marked(this: object, key: string, part: unknown): unknown {
    return typeof part === "string" && integers.get(this)?.get(key) === part ? mark + part : part;
  }
  return JSON.stringify(value, marked, indent)
    .split(`"${mark}`)
    .map((piece, index) => (index === 0 ? piece : piece.replace('"', "")))
    .join("");
}

/** Makes a copy of an object or a list be written as the original would. */
export function asCopyOf<Copy extends object>(original: object, copy: Copy): Copy {
  const known = integers.get(original);
  if (known) integers.set(copy, known);
  return copy;
}

function isHolder(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
