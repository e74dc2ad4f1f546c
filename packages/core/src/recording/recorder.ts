import type { AcpEvent, AcpState, Step, Store } from "../index.js";
import { checkOptionNames } from "../state/settings.js";
import { LogHistory, type History } from "./history.js";
import { Log } from "./log/log.js";
import { Queue } from "./log/queue.js";

/** How much a recorder keeps. `Infinity` lifts a limit. */
export interface RecorderOptions {
  /** Default 100,000. */
  readonly maxEvents?: number | undefined;
  /** The events' size as JSON in UTF-8. Default 64 MiB. */
  readonly maxBytes?: number | undefined;
}

/**
 * A history that can stay on for as long as its store lives. It keeps the newest events that fit its
 * limits, and the state before them. Throws a `TypeError` for a limit that is not a number from 1.
 */
export function createRecorder(store: Store, options: RecorderOptions = {}): History {
  checkOptionNames(options, ["maxEvents", "maxBytes"]);
  const { maxEvents = 100_000, maxBytes = 64 * 2 ** 20 } = options;
  for (const [name, limit] of Object.entries({ maxEvents, maxBytes })) {
    if (typeof limit !== "number" || !(limit >= 1))
      throw new TypeError(`The option ${name} must be a number from 1, but is ${String(limit)}.`);
  }
  const history = new LogHistory(store.getState(), (first) => new BoundedLog(first, maxEvents, maxBytes));
  history.follow(store);
  return history;
}

class BoundedLog extends Log {
  readonly #maxEvents: number;
  readonly #maxBytes: number;
  readonly #sizes = new Queue<number>();
  #bytes = 0;

  constructor(first: AcpState, maxEvents: number, maxBytes: number) {
    super(first);
    this.#maxEvents = maxEvents;
    this.#maxBytes = maxBytes;
  }

  override push(event: AcpEvent, taken: Step): void {
    super.push(event, taken);
    const size = sizeOf(event);
    this.#sizes.push(size);
    this.#bytes += size;
    while (this.length > this.#maxEvents || this.#bytes > this.#maxBytes) {
      this.shift();
      this.#bytes -= this.#sizes.shift() ?? 0;
    }
  }
}

function sizeOf(event: AcpEvent): number {
  try {
    return new Blob([JSON.stringify(event)]).size;
  } catch {
    // What JSON cannot hold came from the program and not from the wire. It still counts as an event.
    return 0;
  }
}
