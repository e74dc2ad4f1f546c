import type { JsonObject, RequestId } from "../../index.js";
import { dig, isList, isObject } from "../../model/json.js";
import { asCopyOf } from "../../recording/exact-json.js";
import { INTERNAL_ERROR } from "../builders/wire.js";
import type { Frame } from "../frames.js";
import { show } from "../values.js";
import { departureOf, describe, explainDeparture, standsFor } from "./choices.js";
import type { Inbox } from "./inbox.js";

/** One JSON-RPC message, in a shape that the SDK's streams of both versions accept. */
export type JsonRpcMessage = { jsonrpc: "2.0" } & (
  | { id: RequestId; method: string; params?: unknown }
  | { method: string; params?: unknown }
  | { id: RequestId; result: unknown }
  | { id: RequestId; error: { code: number; message: string; data?: unknown } }
);

export interface Manner {
  readonly speed: number;
  readonly timeout: number;
  readonly strict: boolean;
}

/** How long the stream stays open at the end, so that a request too many is told more than that it has closed. */
const LINGER_MS = 250;

/** Goes through one connection's frames: it says the agent's, and waits for the client's. */
export class Playback {
  readonly #frames: readonly Frame[];
  readonly #inbox: Inbox;
  readonly #manner: Manner;
  /** The client's frames that it has sent again, and the messages with which it did. */
  readonly #heard = new Map<Frame, JsonObject>();
  /** The ids of the client's requests that have no answer yet. */
  readonly #owed = new Set<unknown>();
  /** The agent's requests that have been sent, by id, each with the recorded answer if there is one. */
  readonly #asked = new Map<unknown, Frame | undefined>();
  readonly #answers = new Map<Frame | undefined, Frame>();
  /** The client's own ids, by the recorded ones. */
  readonly #requestIds = new Map<unknown, unknown>();
  readonly #terminalIds = new Map<unknown, unknown>();
  /** Says so, while the client has asked for a newer version than the recording's and not gone on without it. */
  #versionNote: string | undefined;

  constructor(frames: readonly Frame[], inbox: Inbox, manner: Manner) {
    this.#frames = frames;
    this.#inbox = inbox;
    this.#manner = manner;
    for (const frame of frames) this.#answers.set(frame.request, frame);
  }

  /** The agent's messages. If the client goes another way, its open requests get the reason, which is then thrown. */
  async *play(onEnd: () => void): AsyncGenerator<JsonRpcMessage> {
    const inbox = this.#inbox;
    try {
      yield* this.#follow();
      this.#refuseMore();
      onEnd();
      await inbox.wait(() => inbox.isClosed || inbox.messages.some(isRequest), LINGER_MS);
      this.#refuseMore(isRequest);
    } catch (error) {
      const message = String(dig(error, "message"));
      for (const sent of inbox.messages) this.#owe(sent);
      for (const id of this.#owed) yield this.#send({ id, error: { code: INTERNAL_ERROR, message } });
      throw error;
    }
  }

  async *#follow(): AsyncGenerator<JsonRpcMessage> {
    const inbox = this.#inbox;
    // Delays count from the client's last message, so that neither its slowness nor a late timer adds up.
    let origin = { recorded: this.#frames[0]?.at, real: Date.now() };
    for (const [index, frame] of this.#frames.entries()) {
      if (frame.from === "client") {
        while (!this.#heard.has(frame)) await this.#hear(frame, index);
        origin = { recorded: frame.at, real: Date.now() };
        continue;
      }
      const due = origin.real + ((frame.at ?? 0) - (origin.recorded ?? frame.at ?? 0)) / this.#manner.speed;
      await inbox.wait(() => inbox.isAbandoned, due - Date.now());
      yield this.#say(frame);
    }
  }

  #refuseMore(isExtra = (message: unknown): boolean => !this.#isUnrecordedAnswer(message)): void {
    const extra = this.#inbox.messages.find(isExtra);
    if (extra !== undefined)
      throw new Error(`The recording has ended, but the client sent ${describe(extra)}.`);
  }

  /** Takes one message of the client's, which need not be the `next` one if the agent could not have told. */
  async #hear(next: Frame, index: number): Promise<void> {
    const inbox = this.#inbox;
    const { timeout, strict } = this.#manner;
    await inbox.wait(() => inbox.messages.length > 0 || inbox.isClosed, timeout);
    if (inbox.messages.length === 0) {
      const instead = inbox.isClosed ? "closed the connection" : `sent nothing for ${timeout} ms`;
      throw departure(next, instead, this.#versionNote);
    }
    const message = inbox.messages.shift();
    this.#owe(message);
    if (this.#isUnrecordedAnswer(message)) return;
    if (!isObject(message)) throw departure(next, `sent ${describe(message)}`);
    const candidates = this.#awaited(index, message).filter((frame) => standsFor(message, frame));
    const recorded = candidates.find((frame) => departureOf(message, frame, strict) === undefined);
    if (!recorded) {
      const [nearest] = candidates;
      const why = nearest ? explainDeparture(message, nearest, strict) : this.#whyUnexpected(message, index);
      throw departure(nearest ?? next, `sent ${describe(message, nearest?.request)}`, why);
    }
    this.#versionNote =
      recorded.method === "initialize" ? this.#compareVersions(message, recorded) : undefined;
    this.#heard.set(recorded, message);
    if (recorded.method !== undefined) this.#requestIds.set(recorded.body["id"], message["id"]);
    const terminalId = dig(recorded.body, "result", "terminalId");
    if (terminalId !== undefined) this.#terminalIds.set(terminalId, dig(message, "result", "terminalId"));
  }

  /** The client's frames up to the agent's next, in any order, and the answer to any request that it has. */
  #awaited(index: number, message: JsonObject): Frame[] {
    const awaited = [this.#asked.get(message["id"])];
    for (let place = index; this.#frames[place]?.from === "client"; place++)
      awaited.push(this.#frames[place]);
    return awaited.filter((frame) => frame !== undefined).filter((frame) => !this.#heard.has(frame));
  }

  /** An agent may answer `initialize` with an older version than was asked for, but not with a newer one. */
  #compareVersions(message: JsonObject, recorded: Frame): string | undefined {
    const spoken = Number(dig(this.#answers.get(recorded)?.body, "result", "protocolVersion"));
    const asked = Number(dig(message, "params", "protocolVersion"));
    const note = `The recording is of ACP v${spoken}, and the client asked for v${asked}. Play one of the client's version.`;
    if (asked < spoken) throw departure(recorded, `sent ${describe(message)}`, note);
    // A recorded client may have asked for as much, and been content.
    return asked > Math.max(spoken, Number(dig(recorded.body, "params", "protocolVersion")))
      ? note
      : undefined;
  }

  #whyUnexpected({ method }: JsonObject, index: number): string | undefined {
    const isToCome = this.#frames
      .slice(index)
      .some((frame) => frame.from === "client" && frame.method === method);
    return (
      this.#versionNote ?? (isToCome || !method ? undefined : `The recording has no more ${show(method)}.`)
    );
  }

  /** A recording may stop before a request is answered, and then any answer will do. */
  #isUnrecordedAnswer(message: unknown): boolean {
    const id = dig(message, "id");
    return dig(message, "method") === undefined && this.#asked.has(id) && !this.#asked.get(id);
  }

  #owe(message: unknown): void {
    if (isRequest(message)) this.#owed.add(dig(message, "id"));
  }

  #say(frame: Frame): JsonRpcMessage {
    const { body, method, request } = frame;
    if (request) {
      const asked = this.#heard.get(request);
      const id = asked?.["id"];
      this.#owed.delete(id);
      if (request.method !== "initialize" || !this.#versionNote || !isObject(body["result"]))
        return this.#send({ ...body, id }, asked);
      // A client that speaks both versions goes on. The SDK's v2 client reads `info` before it says that it cannot.
      return this.#send(
        {
          ...body,
          id,
          result: { info: { name: "recording", version: "1" }, ...body["result"] },
        },
        asked,
      );
    }
    if ("id" in body) this.#asked.set(body["id"], this.#answers.get(frame));
    // An elicitation can name the client's request for which it is.
    const params = body["params"];
    if (method !== "elicitation/create" || !isObject(params) || !("requestId" in params))
      return this.#send(body);
    return this.#send(
      {
        ...body,
        params: asCopyOf(params, { ...params, requestId: this.#requestIds.get(params["requestId"]) }),
      },
      body,
    );
  }

  /** Its id is written as that of `idSource` was, which matters past 2^53. */
  #send(body: JsonObject, idSource?: JsonObject): JsonRpcMessage;
  #send(body: JsonObject, idSource = body): unknown {
    return this.#copy(asCopyOf(idSource, { jsonrpc: "2.0", ...body }));
  }

  /** In the copy, v1's terminals have the ids that this client gave them. */
  #copy(value: unknown, key?: string): unknown {
    if (isList(value))
      return asCopyOf(
        value,
        value.map((item) => this.#copy(item)),
      );
    if (!isObject(value)) return key === "terminalId" ? (this.#terminalIds.get(value) ?? value) : value;
    const sent = Object.entries(value).filter(([, part]) => part !== undefined);
    return asCopyOf(value, Object.fromEntries(sent.map(([name, part]) => [name, this.#copy(part, name)])));
  }
}

function isRequest(message: unknown): boolean {
  return isObject(message) && "method" in message && "id" in message;
}

function departure({ seq, body, request }: Frame, instead: string, why?: string): Error {
  const what = `At event ${seq} the recording expects ${describe(body, request)}, but the client ${instead}.`;
  return new Error(why === undefined ? what : `${what} ${why}`);
}
