import React, { type ReactElement } from "react";

export function Progress({ label, value }: { readonly label: string; readonly value: number }): ReactElement {
  return (
    <div className="acp-empty">
      <p>
        {label}… {Math.floor(value * 100)}%
      </p>
      <progress aria-label={label} value={value} />
    </div>
  );
}
