import React, { useCallback, useState, type ReactElement, type ReactNode } from "react";
import { createPortal } from "react-dom";

/** Draws its children in a shadow root, out of reach of the page's styles and forms. */
export function Isolated({ children }: { readonly children: ReactNode }): ReactElement {
  const [root, setRoot] = useState<ShadowRoot>();
  const attach = useCallback((host: HTMLElement | null) => {
    if (host) setRoot(host.shadowRoot ?? host.attachShadow({ mode: "open" }));
  }, []);
  return <div ref={attach}>{root && createPortal(children, root)}</div>;
}
