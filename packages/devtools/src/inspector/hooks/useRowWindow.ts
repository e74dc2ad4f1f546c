import { useLayoutEffect, useState, type RefObject } from "react";
import { flushSync } from "react-dom";

export const ROW_HEIGHT = 24;

/** The rows to draw, from `first` up to but without `end`. */
interface RowWindow {
  readonly first: number;
  readonly end: number;
  /** A row's key is its index less this, so that after a jump the same elements hold the new rows. */
  readonly anchor: number;
  readonly onScroll: () => void;
}

/**
 * The rows in view of a scroller, which follows the selected one. A virtual-list library learns of a
 * jump from the scroll event, and so draws and lays out twice for it. With rows of one height, once will do.
 */
export function useRowWindow(
  scroller: RefObject<HTMLElement | null>,
  count: number,
  selected: number,
): RowWindow {
  const height = useHeight(scroller);
  const [top, setTop] = useState(0);
  const [revealed, setRevealed] = useState({ selected: NaN, height, top, anchor: 0 });
  const withinList = (offset: number): number => Math.max(Math.min(offset, count * ROW_HEIGHT - height), 0);

  if (height > 0 && (revealed.selected !== selected || revealed.height !== height)) {
    const row = Math.floor(selected) * ROW_HEIGHT;
    // With a row to spare on either side, where there is room.
    const next = withinList(Math.min(Math.max(top, row + 3 * ROW_HEIGHT - height), row - ROW_HEIGHT));
    const jump = Math.abs(next - top) > height ? rowAt(next) - rowAt(top) : 0;
    setTop(next);
    setRevealed({ selected, height, top: next, anchor: revealed.anchor + jump });
  }
  useLayoutEffect(() => {
    if (scroller.current) scroller.current.scrollTop = revealed.top;
  }, [revealed]);

  const first = rowAt(withinList(top));
  return {
    first,
    end: Math.min(first + rowAt(height) + 2, count),
    anchor: revealed.anchor,
    // The rows are drawn in the same frame, or the list would flash empty.
    onScroll: () => flushSync(() => setTop(scroller.current?.scrollTop ?? 0)),
  };
}

function rowAt(offset: number): number {
  return Math.floor(offset / ROW_HEIGHT);
}

function useHeight(element: RefObject<HTMLElement | null>): number {
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => {
    const measure = (): void => setHeight(element.current?.clientHeight ?? 0);
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return height;
}
