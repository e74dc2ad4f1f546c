import { dig } from "../../toolkit.js";

/** What a session's turns have cost, for agents that give no total. A replay of what was seen changes no draft. */
export interface Spending {
  spent?: number;
}

export function sumOf(items: readonly unknown[], key: string): number {
  return items
    .map((item) => dig(item, key))
    .reduce<number>((sum, value) => sum + (typeof value === "number" ? value : 0), 0);
}

/** Adds a turn's cost, and gives the session's. */
export function spend(draft: Spending, amount: number): number {
  return (draft.spent = (draft.spent ?? 0) + amount);
}
