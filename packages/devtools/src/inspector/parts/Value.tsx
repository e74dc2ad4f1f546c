import React, { type ReactElement } from "react";
import { Clipped } from "./Clipped.js";
import { Json } from "./Json.js";

/** A whole value: text with its own line breaks, and anything else as JSON. */
export function Value({ value }: { readonly value: unknown }): ReactElement {
  if (typeof value !== "string" || value === "") return <Json value={value} />;
  return (
    <pre className="acp-code">
      <Clipped text={value} />
    </pre>
  );
}
