import { dig } from "./json.js";
import type { ContentBlock, JsonObject } from "./values.js";

/** The text in a message's or a tool call's content, with a line break between blocks. */
export function textOf(content: readonly (JsonObject & { readonly type: string })[]): string {
  let text: string | undefined;
  for (const item of content) {
    const block = item.type === "content" ? item["content"] : item;
    const piece = dig(block, "type") === "text" ? dig(block, "text") : undefined;
    if (typeof piece === "string") text = text === undefined ? piece : `${text}\n${piece}`;
  }
  return text ?? "";
}

/** Whether an agent's copy of a text is that text. It may be a piece of it, or have more around it. */
export function isCopyOf(copy: string, text: string): boolean {
  return copy === "" || text === "" ? copy === text : text.includes(copy) || copy.includes(text);
}

/** Only text without annotations or metadata can be joined to its neighbour with nothing lost. */
export function isPlainText(
  block: ContentBlock | undefined,
): block is Extract<ContentBlock, { type: "text" }> {
  return block?.type === "text" && (block["annotations"] ?? block["_meta"] ?? null) === null;
}

export function isForUser({ annotations }: ContentBlock): boolean {
  const audience = annotations?.audience;
  return !audience || audience.length === 0 || audience.includes("user");
}

/** The blocks whose `audience` does not leave out the user. It is the same list if that is all of them. */
export function forUser(blocks: readonly ContentBlock[]): readonly ContentBlock[] {
  return blocks.every(isForUser) ? blocks : joinPlainText(blocks.filter(isForUser));
}

export function joinPlainText(blocks: readonly ContentBlock[]): readonly ContentBlock[] {
  if (blocks.length < 2) return blocks;
  const joined: ContentBlock[] = [];
  for (const block of blocks) {
    const previous = joined.at(-1);
    if (isPlainText(previous) && isPlainText(block)) {
      joined[joined.length - 1] = { type: "text", text: previous.text + block.text };
    } else joined.push(block);
  }
  return joined.length === blocks.length ? blocks : joined;
}
