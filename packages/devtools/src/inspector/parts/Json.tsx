import React, { useMemo, type ReactElement, type ReactNode } from "react";
import { prettyJson } from "../text/json.js";
import { Clipped } from "./Clipped.js";

const TOKEN = /("(?:[^"\\]|\\.)*(?:":?|$)|\b(?:null|true|false)\b|-?\d[\d.e+-]*)/;

export function Json({ value }: { readonly value: unknown }): ReactElement {
  const text = useMemo(() => prettyJson(value), [value]);
  return (
    <pre className="acp-code">
      <Clipped text={text}>{highlight}</Clipped>
    </pre>
  );
}

function highlight(json: string): ReactNode {
  return json.split(TOKEN).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span
        key={index}
        data-token={part.endsWith('":') ? "key" : part.startsWith('"') ? "string" : "literal"}
      >
        {part}
      </span>
    ),
  );
}
