import type { MethodHandlers, UpdateHandlers } from "../editing/handlers.js";
import { openSession } from "../editing/sessions.js";
import * as calls from "./calls/handlers.js";
import * as storedSessions from "./connection/stored-sessions.js";
import * as handshake from "./handshake.js";
import { HISTORY_UPDATES } from "./history/index.js";
import * as prompts from "./prompts.js";
import { behindReplay, completeReplay } from "./replays/lifecycle.js";
import * as elicitations from "./requests/elicitations.js";
import * as permissions from "./requests/permissions.js";
import * as sessions from "./sessions/handlers.js";
import * as setup from "./setup.js";
import * as terminals from "./terminals/handlers.js";
import * as turns from "./turns/handlers.js";

export const UPDATES: UpdateHandlers = {
  ...sessions.updates,
  ...Object.fromEntries([...HISTORY_UPDATES].map(([kind, handler]) => [kind, behindReplay(handler)])),
  replay_complete: (tx, _, sessionId) => completeReplay(tx, openSession(tx, sessionId)),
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
