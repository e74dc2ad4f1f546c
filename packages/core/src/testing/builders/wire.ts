import type { AcpEvent, HostMessage, ProtocolVersion } from "../../model/events.js";
import type { JsonObject } from "../../model/values.js";

type Side = "client" | "agent";

/** The two ways to answer a request that has been sent. */
export interface Reply {
  resolve(result: JsonObject): void;
  reject(message: string, code?: number): void;
}

export const INTERNAL_ERROR = -32603;
export const AUTH_REQUIRED = -32000;
export const CANCELLED = -32800;

/** The log that a scenario writes: JSON-RPC framing, ids and the clock. */
export class Wire {
  readonly version: ProtocolVersion;
  readonly events: AcpEvent[] = [];
  now: number;
  private readonly counters = new Map<Side | "message" | "call", number>();

  constructor(version: ProtocolVersion, now: number) {
    this.version = version;
    this.now = now;
  }

  next(counter: Side | "message" | "call"): number {
    const count = (this.counters.get(counter) ?? 0) + 1;
    this.counters.set(counter, count);
    return count;
  }

  nextMessageId(): string {
    return `message-${this.next("message")}`;
  }

  notify(from: Side, method: string, params: JsonObject): void {
    this.send(from, { method, params });
  }

  update(sessionId: string, update: JsonObject): void {
    this.notify("agent", "session/update", { sessionId, update });
  }

  request(from: Side, method: string, params: JsonObject): Reply {
    const id = this.next(from);
    const other = from === "client" ? "agent" : "client";
    this.send(from, { id, method, params });
    return {
      resolve: (result) => this.respond(other, id, result),
      reject: (message, code = INTERNAL_ERROR) => this.send(other, { id, error: { code, message } }),
    };
  }

  respond(from: Side, id: number, result: JsonObject): void {
    this.send(from, { id, result });
  }

  host(message: HostMessage): void {
    this.events.push({ from: "host", message: asSent(message), at: this.now });
  }

  private send(from: Side, frame: JsonObject): void {
    this.events.push({ from, message: asSent({ jsonrpc: "2.0", ...frame }), at: this.now });
  }
}

/** What the far end would parse: no `undefined`, and no object shared with the sender. */
export function asSent<T>(value: T): T {
  const copy: T = JSON.parse(JSON.stringify(value));
  return copy;
}
