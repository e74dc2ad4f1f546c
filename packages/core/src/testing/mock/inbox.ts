import { isList } from "../../model/json.js";
import { parseExactly, stringifyExactly } from "../../recording/exact-json.js";

/** What the client has sent and the playback has not yet come to. */
export class Inbox {
  readonly messages: unknown[] = [];
  /** The client will send no more. */
  isClosed = false;
  /** The client will read no more either. */
  isAbandoned = false;
  #wake: (() => void) | undefined;

  add(message: unknown): void {
    const copy = parseExactly(stringifyExactly(message ?? null));
    this.messages.push(...(isList(copy) ? copy : [copy]));
    this.#wake?.();
  }

  close(): void {
    this.isClosed = true;
    this.#wake?.();
  }

  abandon(): void {
    this.isAbandoned = true;
    this.close();
  }

  /** Waits until `isReady` holds, which is asked whenever the client does something, or for `ms` at most. */
  async wait(isReady: () => boolean, ms: number): Promise<void> {
    if (isReady() || ms <= 0) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    await new Promise<void>((resolve) => {
      this.#wake = () => isReady() && resolve();
      if (ms <= LONGEST_TIMER_MS) timer = setTimeout(resolve, ms);
    });
    clearTimeout(timer);
  }
}

/** A longer one would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
