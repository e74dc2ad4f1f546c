import { dig, digText, type AcpEvent } from "@acp-fold/core";
import { callReportsOf, updateOf } from "./frame.js";
import { lastUpTo } from "./sorted.js";

/** What the lists show of an event without folding it. */
export interface Entry {
  /** The update kind, the method, or for a response its request's method and outcome. */
  readonly kind: string;
  readonly sessionId: string | undefined;
  /** Milliseconds since the first timed event. It never goes back. */
  readonly time: number;
  /** Whether this chunk carries on the chunk just before it. */
  readonly continues: boolean;
  /** A request's response, or a response's request. */
  partner: number | undefined;
}

/** An event by itself, or chunks that carry one another on. */
export interface Run {
  readonly first: number;
  readonly last: number;
}

const CHUNK_TARGETS = ["messageId", "toolCallId", "terminalId", "compactionId"];

/** An index of a log's frames, built as they arrive. */
export class Outline {
  readonly kinds = new Set<string>();
  readonly sessionIds = new Set<string>();
  readonly runs: Run[] = [];
  readonly #start: number;
  readonly #entries: Entry[] = [];
  readonly #requests: number[] = [];
  readonly #openRequests = new Map<string, number>();
  readonly #callReports = new Map<string, number[]>();
  #firstAt: number | undefined;
  #previousUpdate: unknown;

  constructor(start: number) {
    this.#start = start;
  }

  /** Whether any time passes in the log. */
  get timed(): boolean {
    return (this.#entries.at(-1)?.time ?? 0) > 0;
  }

  at(seq: number): Entry {
    const entry = this.#entries[seq - this.#start];
    if (!entry) throw new RangeError(`The log has no event ${seq}.`);
    return entry;
  }

  runAt(seq: number): Run | undefined {
    return this.runs[lastUpTo(this.runs, seq, ({ first }) => first)];
  }

  /** The requests that have been sent by step `seq`, and not answered by then. */
  unansweredAt(seq: number): number[] {
    return this.#requests.filter((at) => at <= seq && (this.at(at).partner ?? Infinity) > seq);
  }

  /** The events that report on a tool call's id, whether or not they changed it. */
  reportsOn(sessionId: string | null, id: string): readonly number[] {
    return this.#callReports.get(JSON.stringify([sessionId, id])) ?? [];
  }

  append(events: readonly AcpEvent[]): void {
    for (const event of events) {
      const seq = this.#start + this.#entries.length;
      const entry = this.#describe(event, seq);
      this.#entries.push(entry);
      this.runs.push({ first: (entry.continues ? this.runs.pop()?.first : undefined) ?? seq, last: seq });
      this.kinds.add(entry.kind);
      if (entry.sessionId !== undefined) this.sessionIds.add(entry.sessionId);
      for (const { sessionId, id } of callReportsOf(event)) {
        const key = JSON.stringify([sessionId, id]);
        const seqs = this.#callReports.get(key);
        if (seqs) seqs.push(seq);
        else this.#callReports.set(key, [seq]);
      }
    }
  }

  #describe(event: AcpEvent, seq: number): Entry {
    const message = dig(event, "message");
    const partner = this.#pair(event, seq);
    const request = partner === undefined ? undefined : this.at(partner);
    const kind = kindOf(event, request?.kind);
    const sessionId =
      digText(message, "params", "sessionId") ??
      digText(message, "result", "sessionId") ??
      digText(message, "sessionId") ??
      request?.sessionId;
    const previous = this.#entries.at(-1);
    const update = updateOf(event);
    const continues =
      previous?.kind === kind &&
      previous.sessionId === sessionId &&
      kind.endsWith("_chunk") &&
      CHUNK_TARGETS.every((key) => dig(update, key) === dig(this.#previousUpdate, key));
    this.#previousUpdate = update;
    return { kind, sessionId, time: Math.max(previous?.time ?? 0, this.#elapsed(event)), continues, partner };
  }

  /** Remembers a request, or finds the request of a response. */
  #pair(event: AcpEvent, seq: number): number | undefined {
    const id = dig(event, "message", "id");
    if (typeof id !== "string" && typeof id !== "number") return undefined;
    const isRequest = dig(event, "message", "method") !== undefined;
    const askedByClient = isRequest === (event.from === "client");
    const key = JSON.stringify([askedByClient, id]);
    if (isRequest) {
      this.#requests.push(seq);
      this.#openRequests.set(key, seq);
      return undefined;
    }
    const request = this.#openRequests.get(key);
    this.#openRequests.delete(key);
    if (request !== undefined) this.at(request).partner = seq;
    return request;
  }

  #elapsed(event: AcpEvent): number {
    const at = dig(event, "at");
    if (typeof at !== "number" || !Number.isFinite(at)) return 0;
    return at - (this.#firstAt ??= at);
  }
}

function kindOf(event: AcpEvent, requestKind: string | undefined): string {
  const message = dig(event, "message");
  if (Array.isArray(message)) return "batch";
  const named =
    digText(updateOf(event), "sessionUpdate") ?? digText(message, "method") ?? digText(message, "type");
  if (named !== undefined) return named;
  const outcome = ["error", "result"].find((key) => dig(message, key) !== undefined);
  if (outcome === undefined) return "unreadable";
  return requestKind === undefined ? outcome : `${requestKind} ${outcome}`;
}
