import { appendBlock } from "../../editing/blocks.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import { MESSAGE, type Message } from "../../entities/message.js";
import { describeChunk } from "../../extensions/run.js";
import { isCopyOf, isForUser, textOf } from "../../model/content.js";
import { digText, isList, NONE } from "../../model/json.js";
import { conforms } from "../../model/schemas.js";
import { contentBlock } from "../../model/value-schemas.js";
import type { ContentBlock, JsonObject } from "../../model/values.js";
import { setAlias } from "../../state/facts.js";
import { itemsOf } from "../../state/growing-fields.js";
import { find, get } from "../../state/lists.js";
import { editMessage, nameOf } from "../messages/fold.js";
import { moveReplay } from "./held.js";
import { markOfMessage, squeeze, squeezeBlock, type Mark } from "./seen.js";

// What a replay may say of a message that was seen: its rest.

/** A chunk or a whole message, as far as comparing it needs. */
export interface Said extends Mark {
  readonly role: Message["role"];
  readonly content: readonly ContentBlock[];
  readonly isChunk: boolean;
  /** It is more of the message that the piece before it was part of. */
  readonly goesOn: boolean;
}

/** Gives nothing for what goes into no message. */
export function readSaid(
  tx: Transaction,
  data: OpenSession,
  role: Message["role"],
  update: JsonObject,
): Said | undefined {
  const sent = update["content"];
  const isChunk = digText(update, "sessionUpdate")?.endsWith("_chunk") === true;
  const content = (isList(sent) ? sent : [sent]).filter((block) => conforms(contentBlock, block));
  const [block] = content;
  const event = isChunk && block && { role, content: block, update, state: tx.state, sessionId: data.id };
  const facts = event ? describeChunk(tx, event) : {};
  if (isChunk && (!block || (facts.hidden ?? !isForUser(block)))) return undefined;
  const id = digText(update, "messageId") ?? facts.messageId ?? null;
  const lane = role === "user" && (facts.parentId ?? facts.insideWork) === undefined ? "prompt" : role;
  const speaking = data.replay?.speaking;
  const goesOn = speaking?.lane === lane && speaking.id === id && !facts.starts;
  return { ...markOfMessage(lane, id, content.filter(isForUser)), role, content, isChunk, goesOn };
}

/** Whether it is the agent's copy of the prompt that waits for its answer. */
export function isEcho(data: OpenSession, { text }: Said): boolean {
  const prompt = get(data, MESSAGE, data.turns.prompts[0]?.messageKey ?? "");
  return prompt !== undefined && isCopyOf(text, squeeze(textOf(prompt.content)));
}

/** `rest` counts the characters at its end that go beyond what was seen. */
export function repeatMessage(tx: Transaction, data: OpenSession, key: string, said: Said, rest = 0): void {
  const message = find(data, MESSAGE, key);
  if (!message) return;
  // A cursor, or the live rest of a cut message, may name it by the id that it has now.
  if (said.id !== null && said.id !== message.id) setAlias(data, MESSAGE.aliases.id, nameOf(said), key);
  if (rest > 0) return completeMessage(tx, data, key, after(said.content, said.text.length - rest), "");
  editMessage(tx, data, message).keep("content", said.content, "replay-repeats");
  moveReplay(data, { gap: trailingSpace(said.content) });
}

function trailingSpace(content: readonly ContentBlock[]): string {
  const text = textOf(content.slice(-1));
  return text.slice(text.trimEnd().length);
}

/** `gap` is the white space that the replay had before these blocks, some of which may have been seen. */
export function completeMessage(
  tx: Transaction,
  data: OpenSession,
  key: string,
  [first, ...others]: readonly ContentBlock[],
  gap: string | null,
): void {
  const message = find(data, MESSAGE, key);
  if (!message || !first) return;
  let start = first;
  if (gap !== null && first.type === "text") {
    const text = gap + first.text;
    const seen = trailingSpace(itemsOf(message.content)).length;
    start = { ...first, text: text.slice(Math.min(seen, text.length - text.trimStart().length)) };
  }
  const editor = editMessage(tx, data, message);
  for (const block of [start, ...others]) {
    const content = appendBlock(editor.value.content, block);
    if (content !== editor.value.content) editor.append("content", content, [block], "replay-completes");
  }
  editor.save();
  moveReplay(data, { gap: null });
}

/** Some blocks without their first characters, of which white space does not count. */
function after(blocks: readonly ContentBlock[], skipped: number): readonly ContentBlock[] {
  let left = skipped;
  for (const [index, block] of blocks.entries()) {
    const { length } = squeezeBlock(block);
    if (left < length) {
      if (block.type !== "text" || left === 0) return blocks.slice(index);
      let end = 0;
      for (; left > 0; end++) if (/\S/.test(block.text.charAt(end))) left--;
      return [{ ...block, text: block.text.slice(end) }, ...blocks.slice(index + 1)];
    }
    left -= length;
  }
  return NONE;
}
