/** The index of the last item whose seq is at most `seq`, or -1, in a list that is in order of seq. */
export function lastUpTo<T>(items: readonly T[], seq: number, seqOf: (item: T) => number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const item = items[middle];
    if (item !== undefined && seqOf(item) <= seq) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
