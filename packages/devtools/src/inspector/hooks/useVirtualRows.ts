import {
  elementScroll,
  observeElementOffset,
  observeElementRect,
  Virtualizer,
  type VirtualizerOptions,
} from "@tanstack/virtual-core";
import { useLayoutEffect, useReducer, useState, type RefObject } from "react";

export const ROW_HEIGHT = 24;

const estimateSize = (): number => ROW_HEIGHT;

/** TanStack's own React adapter would make React a required peer, and so a dependency of the command. */
export function useVirtualRows(
  scroller: RefObject<HTMLElement | null>,
  count: number,
): Virtualizer<HTMLElement, Element> {
  const [, onChange] = useReducer((renders: number) => renders + 1, 0);
  const options: VirtualizerOptions<HTMLElement, Element> = {
    count,
    overscan: 4,
    scrollPaddingStart: ROW_HEIGHT,
    scrollPaddingEnd: 2 * ROW_HEIGHT,
    estimateSize,
    getScrollElement: () => scroller.current,
    scrollToFn: elementScroll,
    observeElementRect,
    observeElementOffset,
    onChange: () => onChange(),
  };
  const [virtualizer] = useState(() => new Virtualizer(options));
  virtualizer.setOptions(options);
  useLayoutEffect(() => virtualizer._didMount(), [virtualizer]);
  useLayoutEffect(() => virtualizer._willUpdate());
  return virtualizer;
}
