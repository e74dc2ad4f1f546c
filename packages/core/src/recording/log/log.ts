import {
  eventCount,
  step,
  type AcpEvent,
  type AcpState,
  type Diagnostic,
  type EntityRef,
  type Step,
  type Transition,
} from "../../index.js";
import { Queue } from "./queue.js";
import { States, type Growing } from "./states.js";

const LONG_TEXT_CHARS = 64 * 1024;

interface Life extends Growing {
  readonly ref: EntityRef;
  readonly transitions: Queue<Transition>;
}

/** One string for each entity, whatever its ids contain. */
export function nameOf({ entity, sessionId, key }: EntityRef): string {
  return `${entity} ${sessionId?.length ?? "-"} ${sessionId ?? ""}${key}`;
}

/** Consecutive events with what each did. It grows at its end, and can be cut at its start. */
export class Log {
  readonly states: States;
  readonly diagnostics = new Queue<Diagnostic>();
  readonly lives = new Map<string, Life>();
  readonly #events = new Queue<AcpEvent>();
  /** Most events make one transition, and a list around it would be most of their cost. */
  readonly #transitions = new Queue<Transition | Transition[]>();
  readonly #diagnosticsBySeq = new Map<number, readonly Diagnostic[]>();

  constructor(first: AcpState) {
    this.states = new States(first, (seq) => this.eventAt(seq));
  }

  get start(): number {
    return eventCount(this.states.first);
  }

  get length(): number {
    return this.#events.length;
  }

  eventAt(seq: number): AcpEvent {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- The index is in range, and the event is as it was given.
    return this.#events.get(this.#indexOf(seq)) as AcpEvent;
  }

  transitionsAt(seq: number): readonly Transition[] {
    const stored = this.#transitions.get(this.#indexOf(seq)) ?? [];
    return Array.isArray(stored) ? stored : [stored];
  }

  diagnosticsAt(seq: number): readonly Diagnostic[] {
    this.#indexOf(seq);
    return this.#diagnosticsBySeq.get(seq) ?? [];
  }

  stateAt(seq: number): AcpState {
    if (seq !== this.start - 1) this.#indexOf(seq);
    return this.states.after(seq + 1);
  }

  push(event: AcpEvent, { state, transitions, diagnostics }: Step): void {
    const kept = transitions.map((transition, index) => {
      const life = this.#lifeOf(transition);
      this.states.weigh(life, transition);
      const light = this.#lighten(transition, index);
      life.transitions.push(light);
      return light;
    });
    if (diagnostics.length > 0) this.#diagnosticsBySeq.set(this.start + this.length, diagnostics);
    for (const diagnostic of diagnostics) this.diagnostics.push(diagnostic);
    this.#events.push(event);
    this.#transitions.push((kept.length === 1 && kept[0]) || kept);
    this.states.push(state);
  }

  /** Forgets the oldest event. Its effects stay in the first state. */
  shift(): void {
    const seq = this.start;
    for (const transition of this.transitionsAt(seq)) {
      const { transitions } = this.#lifeOf(transition);
      transitions.shift();
      if (transitions.length === 0) this.lives.delete(nameOf(transition));
    }
    this.diagnosticsAt(seq).forEach(() => this.diagnostics.shift());
    this.#diagnosticsBySeq.delete(seq);
    this.states.shift(this.eventAt(seq));
    this.#events.shift();
    this.#transitions.shift();
  }

  #lifeOf({ entity, sessionId, key }: EntityRef): Life {
    const ref = { entity, sessionId, key };
    const name = nameOf(ref);
    let life = this.lives.get(name);
    if (!life) this.lives.set(name, (life = { ref, transitions: new Queue(), chars: 0 }));
    return life;
  }

  /** Each cut of a text at its limit would hold a copy of all of it, so its values are folded again when read. */
  #lighten(transition: Transition, index: number): Transition {
    if (transition.op !== "set" || transition.rule !== "limit-exceeded") return transition;
    const { before, after: _after, ...rest } = transition;
    if (typeof before !== "string" || before.length < LONG_TEXT_CHARS) return transition;
    const read = this.#reader(rest.seq, index);
    return {
      ...rest,
      get before() {
        return read("before");
      },
      get after() {
        return read("after");
      },
    };
  }

  #reader(seq: number, index: number): (side: "before" | "after") => unknown {
    return (side) => {
      const again = step(this.stateAt(seq - 1), this.eventAt(seq)).transitions[index];
      return again?.op === "set" ? again[side] : undefined;
    };
  }

  #indexOf(seq: number): number {
    const { start, length } = this;
    if (Number.isInteger(seq) && seq >= start && seq < start + length) return seq - start;
    const range = length === 0 ? "no events" : `events ${start} to ${start + length - 1}`;
    throw new RangeError(`There is no event ${seq}: this history has ${range}.`);
  }
}
