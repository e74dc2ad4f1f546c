/** A list that loses items at its front in constant time, which `Array.shift` does only for short ones. */
export class Queue<T> {
  #items: (T | undefined)[] = [];
  #head = 0;

  get length(): number {
    return this.#items.length - this.#head;
  }

  get(index: number): T | undefined {
    return index < 0 ? undefined : this.#items[this.#head + index];
  }

  push(item: T): void {
    // A first push would reserve room for sixteen more, and most entities never get them.
    if (this.#items.length === 0) this.#items = [item];
    else this.#items.push(item);
  }

  shift(): T | undefined {
    const item = this.#items[this.#head];
    this.#items[this.#head++] = undefined;
    if (this.#head >= this.length) {
      this.#items = this.#items.slice(this.#head);
      this.#head = 0;
    }
    return item;
  }

  filter(keeps: (item: T) => boolean = () => true): T[] {
    return this.#items.filter((item): item is T => item !== undefined && keeps(item));
  }
}
