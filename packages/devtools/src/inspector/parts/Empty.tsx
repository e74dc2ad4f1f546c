import React, { type ReactElement, type ReactNode } from "react";

export function Empty({
  title,
  children,
}: {
  readonly title: string;
  readonly children?: ReactNode;
}): ReactElement {
  return (
    <div className="acp-empty">
      <strong>{title}</strong>
      {children}
    </div>
  );
}
