import { getEntity, type EntityRef } from "@acp-fold/core";
import type { History } from "@acp-fold/core/recording";
import { blameField, idOf, stateBefore } from "./entities.js";
import { digText } from "./frame.js";
import { lastUpTo } from "./sorted.js";

type Titles = readonly { readonly seq: number; readonly title: string }[];

const known = new WeakMap<History, { readonly length: number; readonly byEntity: Map<string, Titles> }>();

/** What an entity is called at a step: its last title so far, else the first that it will get, else its key. */
export function titleOf(history: History, ref: EntityRef, seq: number): string {
  // An extension's `title` is its own data, and does not name it.
  if (ref.entity === "extension") return ref.key;
  const titles = titlesOf(history, ref);
  return (titles[lastUpTo(titles, seq, (one) => one.seq)] ?? titles[0])?.title ?? ref.key;
}

// Finding them reads all the entity's transitions, so they are kept until the log grows.
function titlesOf(history: History, ref: EntityRef): Titles {
  let kept = known.get(history);
  if (kept?.length !== history.length)
    known.set(history, (kept = { length: history.length, byEntity: new Map() }));
  const id = idOf(ref);
  const titles = kept.byEntity.get(id) ?? findTitles(history, ref);
  kept.byEntity.set(id, titles);
  return titles;
}

function findTitles(history: History, ref: EntityRef): Titles {
  const earlier = { seq: history.start - 1, title: digText(getEntity(stateBefore(history), ref), "title") };
  const given = blameField(history, ref, "title").map((transition) => ({
    seq: transition.seq,
    title: digText(transition, "after") ?? digText(transition, "after", "title"),
  }));
  return [earlier, ...given].flatMap(({ seq, title }) => (title ? [{ seq, title }] : []));
}
