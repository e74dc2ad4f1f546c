import { quote } from "../../model/diagnostics.js";
import type { JsonObject } from "../../model/values.js";
import { isObject } from "../../model/json.js";
import { isCopy } from "./copies.js";
import type { Context } from "./context.js";
import type { Frame } from "./frames.js";

/** The session of updates in a log that names none. */
const UNNAMED_SESSION = "unnamed";

/** Places the updates that a log gives without their envelope. */
export class Updates {
  #sessionId: string | undefined;
  #hasManySessions = false;
  #lastWhole: unknown;
  /** It is a habit of the whole log, so it is said once. */
  #warnedOfSessions = false;

  /** Gives the frame with its session, or nothing if it only repeats the frame before it. */
  place(frame: Frame, context: Context, warn: (message: string) => void): Frame | undefined {
    const { message, isBare } = frame;
    const body = message.params ?? message.result;
    if (!isObject(body)) return frame;
    this.#noteSession(body);
    if (message.method !== "session/update") return frame;

    const previous = this.#lastWhole;
    this.#lastWhole = isBare ? undefined : body.update;
    if (isBare && isCopy(body.update, previous)) return undefined;
    if (body.sessionId !== undefined) return frame;
    const sessionId = context.sessionId ?? this.#sessionId ?? UNNAMED_SESSION;
    if (context.sessionId === undefined && this.#hasManySessions && !this.#warnedOfSessions) {
      this.#warnedOfSessions = true;
      warn(`Updates that name no session were given to the one named last, here ${quote(sessionId)}.`);
    }
    return { ...frame, message: { ...message, params: { ...body, sessionId } } };
  }

  #noteSession({ sessionId }: JsonObject): void {
    if (typeof sessionId !== "string") return;
    this.#hasManySessions ||= this.#sessionId !== undefined && this.#sessionId !== sessionId;
    this.#sessionId = sessionId;
  }
}
