import { useLayoutEffect, useRef, type RefObject } from "react";

/** A step can remove the focused control. The element then takes the focus, so that the keys go on working. */
export function useKeptFocus(): RefObject<HTMLDivElement | null> {
  const root = useRef<HTMLDivElement>(null);
  const hadFocus = root.current?.matches(":focus-within");
  useLayoutEffect(() => {
    const element = root.current;
    const lost = hadFocus && !element?.matches(":focus-within");
    if (lost || element?.parentElement?.matches(":focus")) element?.focus({ preventScroll: true });
  });
  return root;
}
