import { styleText } from "node:util";
import { inert } from "./view.js";

/** Whoever is at the other end of the terminal, or of a pipe. */
export interface User {
  /** The next line, or `undefined` when there will be none. Without a question, it is a prompt that is wanted. */
  readonly ask: (question?: string, withdrawn?: AbortSignal) => Promise<string | undefined>;
  readonly warn: (problem: string) => void;
  /** Lends the terminal to another program. */
  readonly standBack: <T>(run: () => T) => T;
  readonly close: () => void;
}

export function questionOf(text: string, choices: readonly string[] = []): string {
  return [
    styleText("yellow", inert(text)),
    ...choices.map((name, index) => `[${index + 1}] ${inert(name)}`),
  ].join("  ");
}

/** Asks until a choice's number is typed. An empty line chooses none. */
export async function choose<T extends { readonly name: string }>(
  ask: User["ask"],
  text: string,
  choices: readonly T[],
): Promise<T | undefined> {
  for (;;) {
    const line = await ask(
      questionOf(
        text,
        choices.map(({ name }) => name),
      ),
    );
    const choice = choices[Number(line) - 1];
    if (choice || !line) return choice;
  }
}
