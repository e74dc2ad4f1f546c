import type { OpenSession } from "../../editing/transaction.js";
import { MESSAGE } from "../../entities/message.js";
import { TOOL_CALL } from "../../entities/tool-call.js";
import { setAlias } from "../../state/facts.js";
import { all } from "../../state/lists.js";
import { nameOf } from "../messages/fold.js";

/** Items have gone or moved, and an id must again mean the last that has it. */
export function renewIds(data: OpenSession): void {
  for (const { id, key } of all(data, TOOL_CALL))
    setAlias(data, TOOL_CALL.aliases.id, id, key === id ? undefined : key);
  for (const { role, id, key } of all(data, MESSAGE)) {
    const name = nameOf({ role, id });
    if (id !== null) setAlias(data, MESSAGE.aliases.id, name, key === name ? undefined : key);
  }
}
