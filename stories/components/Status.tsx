import React, { type ReactElement } from "react";

export function Status({ value }: { readonly value: string }): ReactElement {
  return (
    <span className="status" data-status={value}>
      {value}
    </span>
  );
}
