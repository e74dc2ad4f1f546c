import { frozen, NONE } from "../model/json.js";
import { memoise } from "../model/memoise.js";
import * as table from "./collections/table.js";
import type { AnyKind, Kind, Shown } from "./kind.js";
import { all, show, tableOf, type Holder } from "./lists.js";

/** A part of a long list: its last items, or `count` of them from an index. */
export type ListWindow = { readonly last: number } | { readonly from: number; readonly count: number };

/** How many different windows on one list keep their identity at once. */
const KEPT_WINDOWS = 64;

/** The indexes that a window covers in a list of this length. Throws a `RangeError` for one that is no window. */
export function rangeOf(window: ListWindow, length: number): [start: number, end: number] {
  const [from, count] =
    "last" in window ? [Math.max(0, length - window.last), window.last] : [window.from, window.count];
  if (!isSize(from) || !isSize(count))
    throw new RangeError(
      `A window is { last } or { from, count }, in whole numbers from 0, but is ${JSON.stringify(window)}.`,
    );
  return [Math.min(from, length), Math.min(from + count, length)];
}

function isSize(value: number): boolean {
  return value === Infinity || (Number.isInteger(value) && value >= 0);
}

export function isSameList<T>(a: readonly T[], b: readonly T[]): boolean {
  return a === b || (a.length === b.length && a.every((item, index) => item === b[index]));
}

type Windows = Map<string, readonly unknown[]>;

const windowsOf = memoise((): Windows => new Map());

function keep(windows: Windows, name: string, items: readonly unknown[]): void {
  if (windows.size >= KEPT_WINDOWS && !windows.has(name)) windows.clear();
  windows.set(name, items);
}

/** A holder's entities of one kind, or a window on them, which costs its own length. */
export function windowOf<E extends object>(
  holder: Holder,
  kind: Kind<E>,
  window?: ListWindow,
): readonly Shown<E>[];
export function windowOf(holder: Holder, kind: AnyKind, window?: ListWindow): readonly unknown[] {
  // As the callback of `map`, a selector is given more than it asked for.
  if (typeof window !== "object") return all(holder, kind);
  const list = tableOf(holder, kind);
  const [start, end] = rangeOf(window, list.count);
  const [head] = table.slice(list, 0, 1);
  if (head === undefined || start === end) return NONE;
  const name = "last" in window ? `${window.last}` : `${window.from} ${window.count}`;
  const known = windowsOf(list).get(name);
  if (known) return known;
  const stored = table.slice(list, start, end);
  const items = kind.growing.length > 0 ? stored.map((entity) => show(kind, entity)) : stored;
  // The first item outlasts changes to the rest, so it can hold what a window was before them.
  const before = windowsOf(head).get(name);
  const result = before && isSameList(before, items) ? before : frozen(items);
  keep(windowsOf(head), name, result);
  keep(windowsOf(list), name, result);
  return result;
}
