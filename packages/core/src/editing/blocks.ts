import { isPlainText } from "../model/content.js";
import type { ContentBlock } from "../model/values.js";
import * as growing from "../state/collections/growing.js";

/** Appends a chunk, joining plain text to plain text verbatim. Gives the same list if nothing is added. */
export function appendBlock(
  blocks: growing.Growing<ContentBlock>,
  block: ContentBlock,
): growing.Growing<ContentBlock> {
  const last = growing.last(blocks);
  if (!isPlainText(last) || !isPlainText(block)) return growing.push(blocks, block);
  if (block.text === "") return blocks;
  return growing.withLast(blocks, { type: "text", text: growing.appendText(last.text, block.text) });
}
