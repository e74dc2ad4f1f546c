import type { Store } from "@acp-fold/core";
import { createRecorder, type History } from "@acp-fold/core/recording";
import React from "react";
import { createRoot } from "react-dom/client";
import { Inspector } from "./Inspector.js";
import type { InspectorProps } from "./props.js";
import { preview } from "./text/format.js";

/** An inspector that `mountInspector` has put in a page. */
export interface MountedInspector {
  /** Replaces its props. */
  update(props: InspectorProps): void;
  /** Removes it, and stops following its store. */
  unmount(): void;
}

/**
 * Shows the inspector in an element of any page. It fills the element, so give that a height.
 * Throws a `TypeError` for what is no element, such as the `null` of a look-up that found none.
 */
export function mountInspector(element: Element | null, props: InspectorProps = {}): MountedInspector {
  // An element of another window is no instance of this one's Element.
  if (!element?.nodeType) {
    throw new TypeError(
      `mountInspector needs an element, but got ${preview(element, 1)}. Look it up first, with document.querySelector, once the page has it.`,
    );
  }
  const root = createRoot(element);
  let own: { readonly store: Store; readonly recorder: History } | undefined;

  // React renders later, and an event may come before that.
  function record(store: Store | undefined): History | undefined {
    if (store !== own?.store) {
      own?.recorder.dispose();
      own = store && { store, recorder: createRecorder(store) };
    }
    return own?.recorder;
  }

  function update({ store, history, ...rest }: InspectorProps): void {
    const recorder = record(history ? undefined : store);
    root.render(<Inspector {...rest} history={history ?? recorder} />);
  }

  update(props);
  return {
    update,
    unmount() {
      record(undefined);
      root.unmount();
    },
  };
}
