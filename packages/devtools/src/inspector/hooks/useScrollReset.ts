import { useLayoutEffect, useRef, type UIEventHandler } from "react";

/** Takes the panes under an element back to their top when `subject` changes. Give it the `onScrollCapture`. */
export function useScrollReset(subject: unknown): UIEventHandler {
  // Setting scrollTop lays the page out, so only the panes that were scrolled are touched.
  const scrolled = useRef(new Set<Element>());
  useLayoutEffect(() => {
    for (const pane of scrolled.current) pane.scrollTop = 0;
    scrolled.current.clear();
  }, [subject]);
  return ({ target }) => {
    if (target instanceof Element && target.scrollTop > 0) scrolled.current.add(target);
  };
}
