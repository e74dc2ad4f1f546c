import type { Store } from "@acp-fold/core";
import { createRecorder, type History } from "@acp-fold/core/recording";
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
