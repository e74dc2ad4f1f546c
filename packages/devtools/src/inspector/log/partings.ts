import { dig, getEntity, type AcpState, type EntityRef, type Transition } from "@acp-fold/core";
import type { History } from "@acp-fold/core/recording";
import { compactJson, prettyJson } from "../text/json.js";
import { groupByEntity, idOf, isSame } from "./entities.js";
import { lastUpTo } from "./sorted.js";

/**
 * The entities that two folds of one log have treated differently. Only these can differ, so a step
 * looks at a page of them, where comparing the two states would cost their whole size.
 */
export class Partings {
  readonly #ids = new Set<string>();
  readonly #refs: EntityRef[] = [];
  readonly #seqs: number[] = [];
  #examined = 0;

  constructor(
    readonly a: History,
    readonly b: History,
  ) {}

  /** Those that have parted by event `seq`, the latest first. */
  upTo(seq: number): EntityRef[] {
    while (this.#examined < Math.min(this.a.length, this.b.length))
      this.#examine(this.a.start + this.#examined++);
    return this.#refs.slice(0, lastUpTo(this.#seqs, seq, (at) => at) + 1).reverse();
  }

  #examine(seq: number): void {
    const [inA, inB] = [this.a.transitionsAt(seq).filter(counts), this.b.transitionsAt(seq).filter(counts)];
    if (haveSameEffect(inA, inB)) return;
    const [ofA, ofB] = [byEntityId(inA), byEntityId(inB)];
    // Reversed, so that calls and tasks lead once the list is shown latest first.
    for (const { ref } of groupByEntity([...inA, ...inB]).reverse()) {
      const id = idOf(ref);
      if (this.#ids.has(id) || haveSameEffect(ofA.get(id) ?? [], ofB.get(id) ?? [])) continue;
      this.#ids.add(id);
      this.#refs.push(ref);
      this.#seqs.push(seq);
    }
  }
}

// The connection's version is what was varied, and a row comes and goes with its entity.
function counts({ entity, op }: Transition): boolean {
  return op !== "keep" && entity !== "connection" && entity !== "row";
}

function byEntityId(transitions: readonly Transition[]): Map<string, Transition[]> {
  return new Map(groupByEntity(transitions).map((group) => [idOf(group.ref), group.transitions]));
}

function haveSameEffect(a: readonly Transition[], b: readonly Transition[]): boolean {
  return (
    a.length === b.length &&
    a.every((one, index) => {
      const other = b[index];
      return (
        other &&
        isSame(one, other) &&
        one.field === other.field &&
        one.op === other.op &&
        isEqual(valueOf(one), valueOf(other))
      );
    })
  );
}

function valueOf(transition: Transition): unknown {
  return transition.op === "append" ? transition.added : transition.after;
}

// The order of keys is no difference. Sorting them is slow, so it is tried last.
function isEqual(a: unknown, b: unknown): boolean {
  return a === b || compactJson(a) === compactJson(b) || prettyJson(a, "sorted") === prettyJson(b, "sorted");
}

/** A field's two values. Without `field`, only one side has the entity. */
export interface FieldDifference {
  readonly field?: string;
  readonly a: unknown;
  readonly b: unknown;
}

export function differencesOf(ref: EntityRef, stateA: AcpState, stateB: AcpState): FieldDifference[] {
  const [a, b] = [getEntity(stateA, ref), getEntity(stateB, ref)];
  if (!a || !b) return a === b ? [] : [{ a, b }];
  return Object.keys(a)
    .map((field) => ({ field, a: dig(a, field), b: dig(b, field) }))
    .filter((one) => !isEqual(one.a, one.b));
}
