import { digText, getEntity, type EntityRef } from "@acp-fold/core";
import type { History } from "@acp-fold/core/recording";
import { blameField, idOf, stateBefore } from "./entities.js";
import { lastUpTo } from "./sorted.js";

type Titles = readonly { readonly seq: number; readonly title: string | undefined }[];

const known = new WeakMap<History, { readonly length: number; readonly byEntity: Map<string, Titles> }>();

/** What an entity is called at a step: its title then, or its key if it has none. Until it exists, what it is called at first. */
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
  const earlier = getEntity(stateBefore(history), ref);
  // By seq, since one event can create an entity and then name it.
  const titles = new Map(earlier ? [[history.start - 1, digText(earlier, "title")]] : []);
  for (const transition of blameField(history, ref, "title")) {
    if (transition.op === "keep" || transition.op === "remove") continue;
    titles.set(transition.seq, digText(transition, "after") ?? digText(transition, "after", "title"));
  }
  return Array.from(titles, ([seq, title]) => ({ seq, title: title || undefined }));
}
