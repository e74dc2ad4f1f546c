import { diagnose, type Transaction } from "../editing/transaction.js";
import { UNHANDLED_NAMES, type Unhandled } from "../state/ledgers.js";
import { countOf, find, put } from "../state/lists.js";

const NAME_CHARS = 200;

/** Counts a message that nothing knows, and gives the name that it is listed under. */
export function countUnhandled(tx: Transaction, sentName: string, from: Unhandled["from"]): string {
  const { state } = tx;
  const first = { name: sentName.slice(0, NAME_CHARS), from, count: 0, firstSeq: tx.seq };
  const key = UNHANDLED_NAMES.keyOf(first, 0);
  const known = find(state, UNHANDLED_NAMES, key);
  const limit = state.settings.limits.unhandled;
  if (known || countOf(state, UNHANDLED_NAMES) < limit) {
    put(state, UNHANDLED_NAMES, key, { ...(known ?? first), count: (known?.count ?? 0) + 1 });
  } else {
    const message = `More than limits.unhandled (${limit}) methods and update kinds are unknown, so listUnhandled has only the first.`;
    diagnose(tx, "limit-exceeded", message, "unhandled");
  }
  return first.name;
}
