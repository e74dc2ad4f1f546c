import { Observable } from "rxjs";
import { getTask, listOwedDeliveries } from "../entities/task-board.js";
import type { Task } from "../entities/task.js";
import type { AcpState } from "../state/state.js";
import type { Hub } from "./hub.js";

/** Each owed task once. It follows transitions, so its cost does not grow with the number that are owed. */
export function owedDeliveries(hub: Hub): Observable<Task> {
  return new Observable((subscriber) => {
    const given = new Set<string>();
    let changed: string[] = [];
    let stepped: AcpState | undefined;

    const steps = hub.steps.subscribe(({ state, transitions }) => {
      stepped = state;
      for (const { entity, key } of transitions) if (entity === "task") changed.push(key);
    });
    // Judged after the whole batch, since a log that is folded again may settle and deliver a task in one.
    const give = (state: AcpState): void => {
      const ids = state === stepped ? changed : [...given, ...listOwedDeliveries(state).map(({ id }) => id)];
      changed = [];
      stepped = undefined;
      for (const id of ids) {
        const task = getTask(state, id);
        if (task?.delivery !== "pending") given.delete(id);
        else if (!given.has(id)) {
          given.add(id);
          subscriber.next(task);
        }
      }
    };
    subscriber.add(steps);
    subscriber.add(hub.changes.subscribe(give));
    hub.now(() => give(hub.state));
    return hub.changes.subscribe({ complete: () => subscriber.complete() });
  });
}
