/** Choices that depend on the seed alone, on every platform. */
export class Dice {
  #state = 0;

  constructor(seed: number | string) {
    for (const char of String(seed)) this.#state = mix(this.#state + (char.codePointAt(0) ?? 0));
  }

  /** From 0 up to 1, as `Math.random` gives. */
  readonly next = (): number => {
    this.#state = (this.#state + GOLDEN_RATIO) | 0;
    return mix(this.#state) / 2 ** 32;
  };

  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<const T>(first: T, ...others: readonly T[]): T {
    return this.any([first, ...others]) ?? first;
  }

  any<T>(items: readonly T[]): T | undefined {
    return items[this.below(items.length)];
  }

  /** Between one and `most` of them. */
  some<T>(most: number, make: () => T): T[] {
    return Array.from({ length: 1 + this.below(most) }, make);
  }
}

const GOLDEN_RATIO = 0x9e3779b9;

/** MurmurHash3's finalizer, so that neighbouring seeds and states give unrelated numbers. */
function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
