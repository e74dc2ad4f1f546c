import { stdin } from "node:process";
import { createInterface } from "node:readline";
import type { User } from "./user.js";
import { inert } from "./view.js";

/** Takes prompts and answers from a pipe, each line when it is needed. */
export function userOfPipe(): User {
  const input = createInterface({ input: stdin });
  const lines = input[Symbol.asyncIterator]();
  return {
    async ask(question) {
      if (question !== undefined) console.error(question);
      const next = await lines.next();
      return next.done ? undefined : next.value;
    },
    warn: (problem) => console.error(inert(problem)),
    standBack: (run) => run(),
    close: () => input.close(),
  };
}
