import { stdin } from "node:process";
import { createInterface } from "node:readline";
import type { Store } from "@acp-fold/core";
import { filter } from "rxjs";
import type { Chat } from "../client/chat.js";
import { answer } from "./answer.js";
import { drawPermission, nextPermission } from "./view.js";

/** Takes prompts and answers from a pipe, each line when it is needed. A missing answer cancels the turn. */
export async function runFromPipe(chat: Chat, store: Store): Promise<void> {
  const input = createInterface({ input: stdin });
  const lines = input[Symbol.asyncIterator]();
  void chat.closed.then(() => input.close());

  const asking = store
    .select(nextPermission)
    .pipe(filter((permission) => permission !== undefined))
    .subscribe(async (permission) => {
      console.error(drawPermission(permission));
      const { value = "" } = await lines.next();
      // A cancel fails only when the agent has gone, which the turn reports.
      if (!answer(chat, permission, value)) await chat.cancel().catch(() => {});
    });
  try {
    for await (const line of lines) if (line.trim() !== "") await chat.prompt(line);
  } finally {
    asking.unsubscribe();
  }
}
