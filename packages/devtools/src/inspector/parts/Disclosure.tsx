import React, { useState, type ReactElement, type ReactNode } from "react";

interface Props {
  readonly label: ReactNode;
  readonly startsOpen?: boolean;
  /** Called only while it is open. */
  readonly children: () => ReactNode;
}

export function Disclosure({ label, startsOpen = false, children }: Props): ReactElement {
  const [open, setOpen] = useState(startsOpen);
  return (
    <div className="acp-disclosure">
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {label}
      </button>
      {open && <div>{children()}</div>}
    </div>
  );
}
