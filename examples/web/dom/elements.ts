import { Subscription } from "rxjs";

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

/** One item's element. `subscription` ends when the item leaves its list. */
export interface View<Item> {
  readonly element: Element;
  readonly update?: (item: Item) => void;
}

/** Gives the function that draws a list. An item keeps its element, and so its focus, while it keeps its key. */
export function keyedList<Item>(
  parent: Element,
  keyOf: (item: Item) => string,
  create: (item: Item, subscription: Subscription) => View<Item>,
): (items: readonly Item[]) => void {
  const views = new Map<string, View<Item> & { readonly subscription: Subscription }>();
  return (items) => {
    const keys = new Set(items.map(keyOf));
    for (const [key, view] of views) {
      if (keys.has(key)) continue;
      view.subscription.unsubscribe();
      view.element.remove();
      views.delete(key);
    }
    let next = parent.firstElementChild;
    for (const item of items) {
      const subscription = new Subscription();
      const view = views.get(keyOf(item)) ?? { ...create(item, subscription), subscription };
      views.set(keyOf(item), view);
      view.update?.(item);
      if (view.element === next) next = next.nextElementSibling;
      else parent.insertBefore(view.element, next);
    }
  };
}
