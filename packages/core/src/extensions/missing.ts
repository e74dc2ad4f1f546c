import { diagnose, type Transaction } from "../editing/transaction.js";
import { quote } from "../model/diagnostics.js";
import { digList, digText } from "../model/json.js";
import { isBuiltIn } from "./built-in.js";
import { rosterOf } from "./roster.js";

/** Says which extensions have data in a snapshot or a saved session, and are not there to keep it up. */
export function noteMissingExtensions(tx: Transaction, snapshot: unknown): void {
  const present = new Set(rosterOf(tx.state.settings).all.map(({ name }) => name));
  for (const holder of [snapshot, ...digList(snapshot, "sessions")]) {
    for (const data of digList(holder, "extensions")) {
      const name = digText(data, "name");
      if (name === undefined || present.has(name)) continue;
      const remedy = isBuiltIn({ name })
        ? "Give its agent to createFold"
        : "Pass it in the option extensions";
      const message = `The snapshot has data of the extension ${quote(name)}, which this state lacks. The data stays as it is, and no longer follows the stream. ${remedy}.`;
      diagnose(tx, "extension-missing", message, name);
    }
  }
}
