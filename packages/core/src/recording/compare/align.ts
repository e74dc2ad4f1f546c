/** Something to line up with its like in another list. */
export interface Alignable {
  /** What makes it the same thing wherever it stands, most telling first. */
  readonly marks: readonly (string | undefined)[];
  /** What makes it the same thing only if it stands in the same place, most telling first. */
  readonly looks: readonly (string | undefined)[];
}

/** An item of each list, or of only one. */
export type Pair<T> = readonly [T, T] | readonly [T, undefined] | readonly [undefined, T];

/**
 * Pairs the items of two lists in linear time. As in a patience diff, items with a unique mark
 * are anchors, and the others are paired between the anchors first.
 */
export function align<T extends Alignable>(as: readonly T[], bs: readonly T[]): Pair<T>[] {
  const partners = new Map<T, T>();
  const indexInA = new Map(as.map((item, index) => [item, index]));

  function group(
    items: readonly T[],
    keyOf: (item: T, anchor: number) => string | undefined,
  ): Map<string, T[]> {
    const groups = new Map<string, T[]>();
    let anchor = -1;
    for (const item of items) {
      const partner = partners.get(item);
      if (partner) anchor = indexInA.get(item) ?? indexInA.get(partner) ?? anchor;
      const key = partner ? undefined : keyOf(item, anchor);
      if (key !== undefined && !groups.get(key)?.push(item)) groups.set(key, [item]);
    }
    return groups;
  }

  function pairBy(kind: keyof Alignable, scope: "unique" | "same place" | "anywhere"): void {
    const levels = as.reduce((most, item) => Math.max(most, item[kind].length), 0);
    for (let level = 0; level < levels; level++) {
      const keyOf = (item: T, anchor: number): string | undefined => {
        const key = item[kind][level];
        return key !== undefined && scope === "same place" ? `${anchor} ${key}` : key;
      };
      const groupsOfB = group(bs, keyOf);
      for (const [key, likeA] of group(as, keyOf)) {
        const likeB = groupsOfB.get(key) ?? [];
        if (scope === "unique" && likeA.length + likeB.length > 2) continue;
        likeA.forEach((a, index) => {
          const b = likeB[index];
          if (b) partners.set(a, b).set(b, a);
        });
      }
    }
  }

  pairBy("marks", "unique");
  pairBy("marks", "same place");
  pairBy("marks", "anywhere");
  pairBy("looks", "same place");
  return [
    ...as.map((a): Pair<T> => {
      const b = partners.get(a);
      return b ? [a, b] : [a, undefined];
    }),
    ...bs.filter((b) => !partners.has(b)).map((b): Pair<T> => [undefined, b]),
  ];
}
