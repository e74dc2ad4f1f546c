import { textOf, type Items, type Store, type TimelineRow } from "@acp-fold/core";
import type { Subscription } from "rxjs";

/** Draws a session's timeline, and keeps it up to date until the subscription is ended. */
export function mountTimeline(target: Element, store: Store, sessionId: string): Subscription {
  const list = target.appendChild(document.createElement("ol"));
  const drawn = new Map<TimelineRow, Subscription>();

  const subscription = store.timeline$(sessionId).subscribe((rows) => {
    // Rows are only added at the end, unless a replay rebuilds the history.
    if ([...drawn.keys()].some((row, index) => row !== rows[index])) clear();
    for (const row of rows.slice(drawn.size)) {
      const element = list.appendChild(document.createElement("li"));
      drawn.set(
        row,
        store.item$(sessionId, row).subscribe((item) => draw(element, item)),
      );
    }
  });
  subscription.add(clear);
  return subscription;

  function clear(): void {
    for (const row of drawn.values()) row.unsubscribe();
    drawn.clear();
    list.replaceChildren();
  }
}

function draw(element: HTMLElement, item: Items[keyof Items] | undefined): void {
  if (item && "role" in item) {
    element.dataset.role = item.role;
    element.textContent = textOf(item.content);
  } else if (item && "title" in item) {
    element.dataset.status = item.status;
    element.replaceChildren(withText("span", item.title), withText("small", item.status));
  } else element.remove();
}

function withText(tag: string, textContent: string | null): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent });
}
