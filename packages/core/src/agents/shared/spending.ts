import { dig, type ExtensionContext } from "../../toolkit.js";

/** What a session's turns have cost, and those of its newest replay, for agents that give no total. */
export interface Spending {
  spent?: number;
  replayed?: number;
}

export function sumOf(items: readonly unknown[], key: string): number {
  return items
    .map((item) => dig(item, key))
    .reduce<number>((sum, value) => sum + (typeof value === "number" ? value : 0), 0);
}

/** Adds a turn's cost, and gives the session's. A replay repeats turns that may have been counted live. */
export function spend(draft: Spending, amount: number, isReplay?: boolean): number {
  const { spent = 0, replayed = 0 } = draft;
  if (isReplay) draft.replayed = replayed + amount;
  return (draft.spent = isReplay ? Math.max(spent, replayed + amount) : spent + amount);
}

/** The handler of `session/load`, whose replay starts again from the first turn. */
export function recount(_: unknown, { draft }: ExtensionContext<Spending>): void {
  delete draft.replayed;
}
