export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

/** One item's element. `update` is called for each new version of the item. */
export interface View<Item> {
  readonly element: Element;
  readonly update?: (item: Item) => void;
}

/** Gives the function that draws a list. An item keeps its element, and so its focus, while it keeps its key. */
export function keyedList<Item>(
  parent: Element,
  keyOf: (item: Item) => string,
  create: (item: Item) => View<Item>,
): (items: readonly Item[]) => void {
  const views = new Map<string, View<Item> & { drawn?: Item }>();
  return (items) => {
    const keys = new Set(items.map(keyOf));
    for (const [key, view] of views) {
      if (keys.has(key)) continue;
      view.element.remove();
      views.delete(key);
    }
    let next = parent.firstElementChild;
    for (const item of items) {
      const view: View<Item> & { drawn?: Item } = views.get(keyOf(item)) ?? create(item);
      views.set(keyOf(item), view);
      if (view.drawn !== item) view.update?.(item);
      view.drawn = item;
      if (view.element === next) next = next.nextElementSibling;
      else parent.insertBefore(view.element, next);
    }
  };
}
