const SLICE_CHARS = 65_536;

/** What `JSON.stringify(value, null, 2)` means, in small pieces. The whole of a large state would not fit beside it. */
export function* jsonPieces(value: unknown, margin: string = "\n"): Generator<string> {
  if (typeof value === "string" && value.length > SLICE_CHARS) {
    yield '"';
    for (let start = 0; start < value.length; start += SLICE_CHARS)
      yield JSON.stringify(value.slice(start, start + SLICE_CHARS)).slice(1, -1);
    yield '"';
  } else if (typeof value === "object" && value !== null) {
    const isList = Array.isArray(value);
    let separator = "";
    yield isList ? "[" : "{";
    for (const [key, child] of Object.entries(value)) {
      if (child === undefined && !isList) continue;
      yield `${separator}${margin}  ${isList ? "" : `${JSON.stringify(key)}: `}`;
      yield* jsonPieces(child, `${margin}  `);
      separator = ",";
    }
    yield (separator && margin) + (isList ? "]" : "}");
  } else yield JSON.stringify(value) ?? "null";
}
