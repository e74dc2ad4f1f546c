import { snapshot, type AcpState } from "../../index.js";
import { Aliases } from "./aliases.js";
import { align, type Pair } from "./align.js";
import { compareFields, type Difference } from "./fields.js";
import {
  connectionItem,
  crossSessionLists,
  otherLists,
  sessionItems,
  timelineItems,
  type Item,
} from "./items.js";

/**
 * The fields on which two states differ. Entities are lined up by content and place where their
 * generated ids differ. Ids, times and diagnostics are not compared.
 */
export function compare(stateA: AcpState, stateB: AcpState): Difference[] {
  const [a, b] = [snapshot(stateA), snapshot(stateB)];
  const groups: Pair<Item>[][] = [[[connectionItem(a), connectionItem(b)]]];
  const reorderings: Difference[] = [];
  for (const pair of align(sessionItems(a), sessionItems(b))) {
    groups.push([pair]);
    const [sessionA, sessionB] = pair;
    if (!sessionA || !sessionB) continue;
    const timelineB = timelineItems(sessionB.value);
    const timeline = align(timelineItems(sessionA.value), timelineB);
    const calls = aliasesOf(timeline);
    const listsA = otherLists(sessionA.value, (id) => id);
    const listsB = otherLists(sessionB.value, (id) => calls.inA(id));
    groups.push(timeline, alignLists(listsA, listsB));
    reorderings.push(...compareOrder(sessionA, timeline, timelineB));
  }
  groups.push(alignLists(crossSessionLists(a), crossSessionLists(b)));
  return comparePairs(groups.flat()).concat(reorderings);
}

function aliasesOf(pairs: readonly Pair<Item>[]): Aliases {
  const aliases = new Aliases();
  for (const [a, b] of pairs) if (a?.id && b?.id) aliases.add(a.id, b.id);
  return aliases;
}

function comparePairs(pairs: readonly Pair<Item>[]): Difference[] {
  const differences = pairs.flatMap(([a, b]) => compareFields((a ?? b).ref, a?.value, b?.value));
  const aliases = aliasesOf(pairs);
  for (const { field, a, b } of differences) if (field !== undefined) aliases.learn(field, a, b);
  return differences.filter(({ field, a, b }) => field === undefined || !aliases.areAlike(a, b));
}

function alignLists(as: readonly Item[][], bs: readonly Item[][]): Pair<Item>[] {
  return as.flatMap((list, index) => align(list, bs[index] ?? []));
}

/** Where the items that both timelines have first stand in another order, as the row that each has there. */
function compareOrder(session: Item, pairs: readonly Pair<Item>[], timelineB: readonly Item[]): Difference[] {
  const partnerInA = new Map(pairs.flatMap(([a, b]) => (a && b ? [[b, a] as const] : [])));
  const orderInA = [...partnerInA.values()];
  const orderInB = timelineB.flatMap((b) => partnerInA.get(b) ?? []);
  const place = orderInA.findIndex((item, index) => item !== orderInB[index]);
  const [a, b] = [orderInA[place], orderInB[place]].map(
    (item) => item && { type: item.ref.entity, key: item.ref.key },
  );
  return place < 0 ? [] : [{ ...session.ref, field: "timeline", a, b }];
}
