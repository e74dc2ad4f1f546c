import type { JsonObject } from "../../model/values.js";
import { dig, isObject } from "../../model/json.js";
import { isCopy } from "./copies.js";
import { methodOfResult, otherSide, senderOf, type Side } from "./methods.js";

/** A message at one place in a log. */
export interface Sighting {
  readonly message: unknown;
  /** The log's words for where the message was seen. acp-fold's own format has none. */
  readonly channel: string | undefined;
  /** About how many characters of the log it takes. */
  readonly size: number;
}

export interface HopSink<Item> {
  readonly keep: (item: Item) => void;
  readonly skip: (item: Item) => void;
}

/** One message on its way: the channels on which it was seen, in order. */
interface Trail {
  readonly message: JsonObject;
  readonly from: Side;
  readonly channels: string[];
  /** Whether its first sighting was handed on before the log looked like a proxy's. */
  readonly wasKept: boolean;
  isOver: boolean;
}

// A proxy relays from the start, so the beginning of a log decides for all of it.
const OPENING_MESSAGES = 100;
const OPENING_CHARS = 4_000_000;

/**
 * Keeps only the client's hop of a proxy's log, which has each message once for each hop, often under
 * another id. That hop is the first to see what the client sends, and the last to see what the agent sends.
 */
export class Hops<Item extends Sighting> {
  readonly #sink: HopSink<Item>;
  #trails: Trail[] = [];
  /** All messages since the first repeat, until it is known which channels to skip. */
  #held: { readonly item: Item; readonly trail: Trail | undefined }[] = [];
  #messages = 0;
  #chars = 0;
  #farChannels: ReadonlySet<string | undefined> | undefined;

  constructor(sink: HopSink<Item>) {
    this.#sink = sink;
  }

  push(item: Item): void {
    if (this.#farChannels) return this.#sink[this.#farChannels.has(item.channel) ? "skip" : "keep"](item);
    const trail = this.#follow(item);
    if (this.#held.length > 0 || (trail && isRelayed(trail))) this.#held.push({ item, trail });
    else this.#sink.keep(item);
    this.#chars += item.size;
    if (++this.#messages === OPENING_MESSAGES || this.#chars > OPENING_CHARS) this.#decide();
  }

  end(): void {
    if (this.#held.length > 0) this.#decide();
  }

  /** Ends the opening, and hands on what was held. */
  #decide(): void {
    const far = (this.#farChannels ??= farChannelsOf(this.#trails.filter(isRelayed)));
    for (const { item, trail } of this.#held) {
      const isKeptAlready = trail?.wasKept && far.has(trail.channels[0]);
      this.#sink[far.has(item.channel) || isKeptAlready ? "skip" : "keep"](item);
    }
    this.#trails = [];
    this.#held = [];
  }

  #follow({ message, channel }: Item): Trail | undefined {
    if (channel === undefined || !isObject(message)) return undefined;
    // A client that says the same again after an answer has started over, and was not relayed.
    if (!("method" in message)) for (const trail of this.#trails) trail.isOver ||= trail.from === "client";
    const from = sideOf(message);
    if (!from) return undefined;
    let trail = this.#trails.find(
      (one) => !one.isOver && !one.channels.includes(channel) && saysTheSame(one.message, message),
    );
    if (!trail) {
      trail = { message, from, channels: [], wasKept: this.#held.length === 0, isOver: false };
      this.#trails.push(trail);
    }
    trail.channels.push(channel);
    return trail;
  }
}

function isRelayed({ channels }: Trail): boolean {
  return channels.length > 1;
}

function sideOf({ method, result }: JsonObject): Side | undefined {
  if (typeof method === "string") return senderOf(method);
  if (typeof dig(result, "sessionId") === "string") return "agent";
  const asker = senderOf(methodOfResult(result));
  return asker && otherSide(asker);
}

function bodyOf({ params, result }: JsonObject): unknown {
  return params ?? result;
}

/** Ids do not count, and nor do a handshake's capabilities, to which a proxy adds its own. */
function saysTheSame(a: JsonObject, b: JsonObject): boolean {
  return a.method === b.method && (a.method === "initialize" || isCopy(bodyOf(a), bodyOf(b)));
}

function farChannelsOf(relayed: readonly Trail[]): Set<string> {
  // Two agents that start together get the same handshake, but share no session. A logger that prints a
  // message twice does so in one direction.
  const isProxy =
    new Set(relayed.map(({ from }) => from)).size === 2 &&
    relayed.some(({ message }) => dig(bodyOf(message), "sessionId") !== undefined);
  if (!isProxy) return new Set();

  const votes = new Map<string, number>();
  for (const { from, channels } of relayed) {
    const nearest = channels.at(from === "client" ? 0 : -1);
    for (const channel of channels)
      votes.set(channel, (votes.get(channel) ?? 0) + (channel === nearest ? 1 : -1));
  }
  return new Set([...votes].filter(([, count]) => count < 0).map(([channel]) => channel));
}
