import {
  elementScroll,
  observeElementOffset,
  observeElementRect,
  Virtualizer,
  type VirtualizerOptions,
} from "@tanstack/virtual-core";
import { useLayoutEffect, useReducer, useState, type RefObject } from "react";
import { flushSync } from "react-dom";

export const ROW_HEIGHT = 24;
export const OVERSCAN = 2;

const estimateSize = (): number => ROW_HEIGHT;

/** TanStack's own React adapter would make React a required peer, and so a dependency of the command. */
export function useVirtualRows(
  scroller: RefObject<HTMLElement | null>,
  count: number,
): Virtualizer<HTMLElement, Element> {
  const [, rerender] = useReducer((renders: number) => renders + 1, 0);
  const options: VirtualizerOptions<HTMLElement, Element> = {
    count,
    overscan: OVERSCAN,
    scrollPaddingStart: ROW_HEIGHT,
    scrollPaddingEnd: 2 * ROW_HEIGHT,
    estimateSize,
    getScrollElement: () => scroller.current,
    scrollToFn: elementScroll,
    observeElementRect,
    observeElementOffset,
    // While it scrolls, the rows are drawn in the same frame, or the list would flash empty.
    onChange: (_virtualizer, isScrolling) => (isScrolling ? flushSync(rerender) : rerender()),
  };
  const [virtualizer] = useState(() => new Virtualizer(options));
  virtualizer.setOptions(options);
  useLayoutEffect(() => virtualizer._didMount(), [virtualizer]);
  useLayoutEffect(() => virtualizer._willUpdate());
  return virtualizer;
}
