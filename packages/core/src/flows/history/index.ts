import type { UpdateHandlers } from "../../editing/handlers.js";
import * as calls from "../calls/handlers.js";
import * as messages from "../messages/handlers.js";
import * as plans from "../plans/handlers.js";
import * as terminals from "../terminals/handlers.js";
import * as children from "../turns/children.js";
import * as turns from "../turns/handlers.js";
import * as compactions from "./compactions.js";
import * as notices from "./notices.js";
import * as rewind from "./rewind.js";

/** The updates that a replay may repeat. While one is under way, it decides which of them get here. */
export const HISTORY_UPDATES: ReadonlyMap<string, UpdateHandlers[string]> = new Map(
  [calls, children, compactions, messages, notices, plans, rewind, terminals, turns].flatMap(({ updates }) =>
    Object.entries(updates),
  ),
);
