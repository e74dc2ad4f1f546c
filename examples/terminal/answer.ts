import type { Permission } from "@acp-fold/core";
import type { Chat } from "../client/chat.js";

/** Answers with the option whose number was typed. Returns false if there is no such option. */
export function answer(chat: Chat, { requestId, options }: Permission, line: string): boolean {
  const option = options[Number(line) - 1];
  if (option) chat.select(requestId, option.optionId);
  return option !== undefined;
}
