import type { JsonObject } from "../../index.js";
import { readField, SHAPES, type Projection } from "./projections.js";
import type { Expectation, Wanted } from "./wanted.js";

/** Which of a reducer's items stands for which wanted one, and which of either are left over. */
export interface Pairing {
  readonly pairs: [Wanted, JsonObject][];
  readonly missing: Wanted[];
  readonly strays: JsonObject[];
}

/** By the ids from the wire if the reducer shows them, and so in any order. Otherwise by order. */
export function pair(projection: Projection, actual: readonly JsonObject[], expected: Expectation): Pairing {
  const pairing: Pairing = { pairs: [], missing: [], strays: [] };
  for (const name of SHAPES[projection].identity) {
    if (expected.items.some((item) => item[name] === undefined)) continue;
    const wanted = groupBy(expected.items, (item) => item[name]);
    const idOf = (item: JsonObject): unknown => readField(projection, item, name);
    const found = groupBy(expected.partial ? actual.filter((item) => wanted.has(idOf(item))) : actual, idOf);
    if (![...found.keys()].some((id) => wanted.has(id))) continue;
    for (const [id, items] of wanted) {
      const theirs = found.get(id) ?? [];
      // In a part of a list, the other items with an id may be those outside it.
      if (!expected.partial || theirs.length === items.length) pairInOrder(items, theirs, pairing);
    }
    for (const [id, items] of found) if (!wanted.has(id)) pairing.strays.push(...items);
    return pairing;
  }
  if (!expected.partial) pairInOrder(expected.items, actual, pairing);
  return pairing;
}

/** If some optional items are there and some are not, nothing says which, and none is paired. */
function pairInOrder(wanted: readonly Wanted[], actual: readonly JsonObject[], pairing: Pairing): void {
  const required = wanted.filter(({ presence }) => presence === undefined);
  const shown = [wanted, required].find(({ length }) => length === actual.length);
  if (shown) shown.forEach((item, index) => pairing.pairs.push([item, actual[index] ?? {}]));
  else if (actual.length < required.length) pairing.missing.push(...required.slice(actual.length));
  else if (!wanted.some(({ presence }) => presence === "any"))
    pairing.strays.push(...actual.slice(wanted.length));
}

export function groupBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
