import type { MethodHandlers, UpdateHandlers } from "../editing/handlers.js";
import * as calls from "./calls/handlers.js";
import * as compactions from "./compactions.js";
import * as storedSessions from "./connection/stored-sessions.js";
import * as handshake from "./handshake.js";
import * as messages from "./messages/handlers.js";
import * as notices from "./notices.js";
import * as plans from "./plans/handlers.js";
import * as prompts from "./prompts.js";
import * as elicitations from "./requests/elicitations.js";
import * as permissions from "./requests/permissions.js";
import * as rewind from "./rewind.js";
import * as sessions from "./sessions/handlers.js";
import * as setup from "./setup.js";
import * as terminals from "./terminals/handlers.js";
import * as turns from "./turns/handlers.js";

export const UPDATES: UpdateHandlers = {
  ...calls.updates,
  ...compactions.updates,
  ...messages.updates,
  ...notices.updates,
  ...plans.updates,
  ...rewind.updates,
  ...sessions.updates,
  ...terminals.updates,
  ...turns.updates,
};

export const METHODS: MethodHandlers = {
  ...calls.methods,
  ...elicitations.methods,
  ...handshake.methods,
  ...permissions.methods,
  ...prompts.methods,
  ...setup.methods,
  ...storedSessions.methods,
  ...terminals.methods,
  ...turns.methods,
};
