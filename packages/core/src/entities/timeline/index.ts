import type { UpdateHandlers } from "../../editing/handlers.js";
import { openSession } from "../sessions/open.js";
import { noteCursor } from "./rewind.js";

export { ROW as entity } from "./row.js";

export const updates: UpdateHandlers = {
  cursor_update: (tx, update, sessionId) => noteCursor(openSession(tx, sessionId), update),
};
