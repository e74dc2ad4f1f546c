import type { EntityType } from "../entities/kinds.js";
import type { Transition } from "../model/transitions.js";

export interface Watcher {
  /** Reads its selector again, and emits if the value is new. Unless that is due, it may put it off. */
  readonly wake: (isDue: boolean) => void;
  readonly complete: () => void;
}

/** What a named observable depends on. `null` stands for any session or any key. */
export type Topic = readonly [entity: EntityType, sessionId: string | null, key: string | null];

type ByKey = Map<string | null, Set<Watcher>>;

/** A call is watched by its id, and a reused id has a key such as `id#2`. Both come to one stem. */
function stemOf(entity: EntityType, key: string): string {
  return entity === "toolCall" && key.includes("#") ? key.replace(/(?:#\d+)+$/, "") : key;
}

function ensure<K, V>(map: Map<K, V>, key: K, create: () => V): V {
  const value = map.get(key) ?? create();
  map.set(key, value);
  return value;
}

/** Finds the watchers that a transition concerns without visiting the others. */
export class Watchers {
  private readonly byEntity = new Map<EntityType, Map<string | null, ByKey>>();

  /** Returns the function that takes the watcher off again. */
  add([entity, sessionId, key]: Topic, watcher: Watcher): () => void {
    const stem = key === null ? null : stemOf(entity, key);
    const bySession = ensure(this.byEntity, entity, () => new Map<string | null, ByKey>());
    const byKey = ensure(bySession, sessionId, (): ByKey => new Map());
    const watchers = ensure(byKey, stem, () => new Set<Watcher>()).add(watcher);
    return () => {
      watchers.delete(watcher);
      if (watchers.size === 0) byKey.delete(stem);
      if (byKey.size === 0) bySession.delete(sessionId);
    };
  }

  collect({ entity, sessionId, key }: Transition, found: Set<Watcher>): void {
    const bySession = this.byEntity.get(entity);
    if (bySession === undefined) return;
    const stem = stemOf(entity, key);
    for (const byKey of [bySession.get(sessionId), bySession.get(null)]) {
      byKey?.get(stem)?.forEach((watcher) => found.add(watcher));
      byKey?.get(null)?.forEach((watcher) => found.add(watcher));
    }
  }
}
