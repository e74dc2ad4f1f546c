import React, { useMemo, type ReactElement, type ReactNode } from "react";
import { prettyJson } from "../text/json.js";
import { Clipped } from "./Clipped.js";

const MAX_HANG = 16;
const TOKEN = /("(?:[^"\\]|\\.)*(?:":?|$)|\b(?:null|true|false)\b|-?\d[\d.e+-]*)/;

export function Json({ value }: { readonly value: unknown }): ReactElement {
  const text = useMemo(() => prettyJson(value), [value]);
  return (
    <div className="acp-code">
      <Clipped text={text}>{(shown) => shown.split("\n").map(drawLine)}</Clipped>
    </div>
  );
}

// A line that wraps hangs under its own start, so that a narrow pane keeps the shape of the JSON.
function drawLine(line: string, index: number): ReactElement {
  const hang = Math.min(line.length - line.trimStart().length + 2, MAX_HANG);
  return (
    <div key={index} style={{ paddingLeft: `${hang}ch`, textIndent: `${-hang}ch` }}>
      {highlight(line)}
    </div>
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
