import { eventCount, fold, reduce, type AcpEvent, type AcpState, type Transition } from "../../index.js";

/** States share most of their structure, so a checkpoint is due after this few events. */
const CHECKPOINT_EVERY = 128;
/** How much older text an event lets the next checkpoint copy, beside half its own. It keeps memory in step with the input. */
const CHARS_PER_EVENT = 80;

/** An entity whose text grows, such as a terminal. */
export interface Growing {
  chars: number;
}

/** The state after any event of a log, folded forward from the few states that are kept. */
export class States {
  first: AcpState;
  latest: AcpState;
  readonly #eventAt: (seq: number) => AcpEvent;
  readonly #checkpoints: AcpState[] = [];
  /** The state that was asked for last and one a little before it, so that a step either way is short. */
  #recent: AcpState[] = [];
  /** Text is the exception to sharing: a state can have a whole copy of each text that has grown. */
  readonly #grown = new Set<Growing>();
  #unpaidChars = 0;

  constructor(first: AcpState, eventAt: (seq: number) => AcpEvent) {
    this.first = this.latest = first;
    this.#eventAt = eventAt;
  }

  /** Takes note of what a transition did to its entity's text. */
  weigh(entity: Growing, transition: Transition): void {
    if (transition.op === "append") {
      if (!this.#grown.has(entity)) this.#unpaidChars += entity.chars;
      this.#grown.add(entity);
      const added = charsOf(transition.added);
      entity.chars += added;
      this.#unpaidChars -= added / 2;
    } else if (transition.rule === "limit-exceeded" && typeof transition.after === "string") {
      entity.chars = transition.after.length;
    }
  }

  push(state: AcpState): void {
    this.latest = state;
    this.#unpaidChars -= CHARS_PER_EVENT;
    if (eventCount(state) % CHECKPOINT_EVERY !== 0 || this.#unpaidChars > 0) return;
    this.#checkpoints.push(state);
    this.#grown.clear();
    this.#unpaidChars = 0;
  }

  /** Moves `first` past its next event. */
  shift(event: AcpEvent): void {
    const [next] = this.#checkpoints;
    const isNext = next !== undefined && eventCount(next) === eventCount(this.first) + 1;
    this.first = isNext ? next : reduce(this.first, event);
    if (isNext) this.#checkpoints.shift();
  }

  /** The state that has folded `count` events. */
  after(count: number): AcpState {
    const known = [this.latest, ...this.#recent].find((state) => eventCount(state) === count);
    if (known) return known;
    let from = this.#checkpoints.findLast((state) => eventCount(state) <= count) ?? this.first;
    for (const state of this.#recent) {
      if (eventCount(state) > eventCount(from) && eventCount(state) <= count) from = state;
    }
    const isFar = count - eventCount(from) > CHECKPOINT_EVERY;
    if (isFar) from = this.#foldTo(from, count - CHECKPOINT_EVERY);
    const state = this.#foldTo(from, count);
    this.#recent = [isFar ? from : (this.#recent[0] ?? from), state];
    return state;
  }

  #foldTo(from: AcpState, count: number): AcpState {
    const first = eventCount(from);
    return fold(
      Array.from({ length: count - first }, (_, index) => this.#eventAt(first + index)),
      from,
    );
  }
}

/** The length of appended text, which in a message is that of its blocks. */
function charsOf(added: unknown): number {
  if (typeof added === "string") return added.length;
  if (Array.isArray(added)) return added.reduce((sum: number, block) => sum + charsOf(block), 0);
  return typeof added === "object" && added !== null && "text" in added ? charsOf(added.text) : 0;
}
