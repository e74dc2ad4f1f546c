import type { AcpEvent, AcpState, Options } from "@acp-fold/core";
import { asapScheduler, distinctUntilChanged, map, observeOn, startWith, Subject } from "rxjs";
import { clampSeq, switchOff, type Position } from "../inspector/log/position.js";
import { statesOf } from "./states.js";
import type { AcpStory, AcpStoryContext } from "./story.js";

/** A log with all that it takes to fold it. */
export interface Playable {
  readonly events: readonly AcpEvent[];
  readonly options: Options;
  readonly at: number | null;
}

interface Folded {
  readonly log: Playable;
  readonly off: string;
  readonly events: readonly AcpEvent[];
  readonly stateAt: (seq: number) => AcpState;
}

/** The step that one story shows. It knows no renderer, and outlives a change of the story's log. */
export class Player {
  readonly #moved = new Subject<void>();
  // A new log comes while the story renders, when no framework may be told of a change.
  readonly #changes = this.#moved.pipe(observeOn(asapScheduler));
  #folded: Folded | undefined;
  #step: AcpStory | undefined;
  #isReadInRender = false;

  /** Whether the story took its step from its context, and so has to be rendered again for the next. */
  get isReadInRender(): boolean {
    return this.#isReadInRender;
  }

  readonly getStep = (): AcpStory => {
    if (!this.#step) throw new Error("The story has no ACP log yet.");
    return this.#step;
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    const subscription = this.#changes.subscribe(listener);
    return () => subscription.unsubscribe();
  };

  readonly context: AcpStoryContext = contextOf(
    () => {
      this.#isReadInRender = true;
      return this.getStep();
    },
    this.#changes.pipe(startWith(undefined), map(this.getStep), distinctUntilChanged()),
  );

  /** Goes to a position, or with `null` to the log's own. Tells whether the step changed. */
  show(log: Playable, position: Position | null): boolean {
    const { events, stateAt } = this.#fold(log, position?.off ?? []);
    const seq = clampSeq(position ? position.seq : log.at, 0, events.length - 1);
    if (this.#step?.events === events && this.#step.seq === seq) return false;
    this.#step = { state: stateAt(seq), events, seq };
    this.#moved.next();
    return true;
  }

  #fold(log: Playable, off: readonly number[]): Folded {
    if (this.#folded?.log !== log || this.#folded.off !== off.join()) {
      const events = log.events.map(switchOff(off));
      this.#folded = { log, off: off.join(), events, stateAt: statesOf(events, log.options) };
    }
    return this.#folded;
  }
}

function contextOf(read: () => AcpStory, step$: AcpStoryContext["step$"]): AcpStoryContext {
  return {
    step$,
    get state() {
      return read().state;
    },
    get events() {
      return read().events;
    },
    get seq() {
      return read().seq;
    },
  };
}
