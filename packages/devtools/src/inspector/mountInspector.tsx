import React from "react";
import { createRoot } from "react-dom/client";
import { Inspector } from "./Inspector.js";
import type { InspectorProps } from "./props.js";

/** An inspector that `mountInspector` has put in a page. */
export interface MountedInspector {
  /** Replaces its props. */
  update(props: InspectorProps): void;
  /** Removes it, and stops following its store. */
  unmount(): void;
}

/** Shows the inspector in an element of any page. It fills the element, so give that a height. */
export function mountInspector(element: Element, props: InspectorProps = {}): MountedInspector {
  const root = createRoot(element);
  const update = (next: InspectorProps): void => root.render(<Inspector {...next} />);
  update(props);
  return { update, unmount: () => root.unmount() };
}
