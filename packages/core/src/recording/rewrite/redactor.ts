import type { AcpEvent, JsonObject } from "../../index.js";
import { chunksOf, streamsEndedBy, type Chunk } from "./chunks.js";
import { asEvent } from "./copy.js";

/** Rewrites one log piece by piece. Every event comes out once, in the order in which it went in. */
export interface Redactor {
  /** Holds back a text that ends in what the next one must decide, and the events after it. */
  push(events: Iterable<AcpEvent>): AcpEvent[];
  /** Gives what is held back, judged as it stands. Call it at the end of the log; more may be pushed after it. */
  flush(): AcpEvent[];
  /** How many values it has replaced so far. */
  readonly removed: number;
}

/** The new value of `holder[key]`, if that is a chunk. */
export type ChunkLookup = (holder: JsonObject, key: string) => string | undefined;

/** What redacting and anonymizing do differently. */
export interface Rewriting {
  /** Whether the next chunk could change what becomes of the end of this text. */
  isUndecided(text: string): boolean;
  /** `before` is the `context` that the stream's last chunks left. `isCutShort` if they could wait no longer. */
  chunks(
    before: string,
    texts: readonly string[],
    isCutShort: boolean,
    /** The same object for all chunks of one text. */
    stream: object,
  ): { texts: readonly string[]; context: string };
  event(event: AcpEvent, chunkAt: ChunkLookup): JsonObject;
  /** Hears early of an event that has to wait, since the chunks after it are judged before it is. */
  learn?(event: AcpEvent): void;
  removed(): number;
}

interface Piece extends Chunk {
  rewritten?: string;
}

interface Stream {
  context: string;
  held: Piece[];
}

// Each chunk is judged with those that are held, so these keep time and memory linear.
export const MAX_HELD_CHUNKS = 256;
export const MAX_HELD_EVENTS = 1000;
const MAX_STREAMS = 1000;
export const TAIL_CHARS = 512;

export function redactorOf(rewriting: Rewriting): Redactor {
  const streams = new Map<string, Stream>();
  const queue: { event: AcpEvent; pieces: Piece[] }[] = [];

  function settle(stream: Stream | undefined, isCutShort = true): void {
    if (!stream?.held.length) return;
    const held = stream.held.splice(0);
    const { texts, context } = rewriting.chunks(
      stream.context,
      held.map(({ text }) => text),
      isCutShort,
      stream,
    );
    stream.context = context;
    held.forEach((piece, index) => (piece.rewritten = texts[index] ?? ""));
  }

  function end(name: string): void {
    settle(streams.get(name));
    streams.delete(name);
  }

  function add(piece: Piece): void {
    const stream = streams.get(piece.stream) ?? { context: "", held: [] };
    // Set anew, so that the map's first stream is the one that has been quiet for longest.
    streams.delete(piece.stream);
    streams.set(piece.stream, stream);
    if (streams.size > MAX_STREAMS) end(streams.keys().next().value ?? "");
    stream.held.push(piece);
    const tail = stream.context + stream.held.map(({ text }) => text.slice(-TAIL_CHARS)).join("");
    const isUndecided = rewriting.isUndecided(tail.slice(-TAIL_CHARS));
    if (!isUndecided || stream.held.length >= MAX_HELD_CHUNKS) settle(stream, isUndecided);
  }

  /** Moves the events that are decided to `output`, and more until at most `keep` wait. */
  function release(output: AcpEvent[], keep: number): AcpEvent[] {
    for (let next; (next = queue[0]); queue.shift()) {
      const { event, pieces } = next;
      const waiting = pieces.filter(({ rewritten }) => rewritten === undefined);
      if (waiting.length > 0 && queue.length <= keep) break;
      for (const { stream } of waiting) settle(streams.get(stream));
      output.push(asEvent(rewriting.event(event, lookupOf(pieces))));
    }
    return output;
  }

  return {
    push(events) {
      const output: AcpEvent[] = [];
      for (const event of events) {
        streamsEndedBy(event.message).forEach(end);
        const pieces = chunksOf(event.message);
        pieces.forEach(add);
        queue.push({ event, pieces });
        release(output, MAX_HELD_EVENTS);
        if (queue.length > 0) rewriting.learn?.(event);
      }
      return output;
    },
    flush: () => release([], 0),
    get removed() {
      return rewriting.removed();
    },
  };
}

function lookupOf(pieces: readonly Piece[]): ChunkLookup {
  const byHolder = new Map(pieces.map((piece) => [piece.holder, piece]));
  return (holder, key) => {
    const piece = byHolder.get(holder);
    if (piece?.key !== key) return undefined;
    const { text, rewritten = "", isBase64 } = piece;
    if (!isBase64) return rewritten;
    return rewritten === text ? String(holder[key]) : btoa(rewritten);
  };
}
