// Made on first use, since a runtime such as jsdom has no TextDecoder.
let decoder: InstanceType<typeof TextDecoder> | undefined;

const NON_ASCII = /[\x80-\xff]/;
const INCOMPLETE_END = /(?:[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2})$/;

/**
 * Decodes bytes that are given as the character codes of a string, and returns those of an incomplete
 * last character. A streaming decoder would hold them where neither a state nor a snapshot can.
 */
export function decodeUtf8(bytes: string): [text: string, rest: string] {
  if (!NON_ASCII.test(bytes)) return [bytes, ""];
  const rest = INCOMPLETE_END.exec(bytes.slice(-3))?.[0] ?? "";
  const complete = new Uint8Array(bytes.length - rest.length);
  for (let index = 0; index < complete.length; index++) complete[index] = bytes.charCodeAt(index);
  // A byte order mark in the middle of a terminal's output is output.
  decoder ??= new TextDecoder("utf-8", { ignoreBOM: true });
  return [decoder.decode(complete), rest];
}
