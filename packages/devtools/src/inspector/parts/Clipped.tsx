import React, { useState, type ReactElement, type ReactNode } from "react";
import { count, visible } from "../text/format.js";

const FIRST_CHARS = 6000;
const GROWTH = 8;

interface Props {
  readonly text: string;
  readonly children?: (shown: string) => ReactNode;
}

/** Text from a stream, of any length: its start, and more on request. */
export function Clipped({ text, children = (shown) => shown }: Props): ReactElement {
  const [grown, setGrown] = useState({ text, limit: FIRST_CHARS });
  const limit = grown.text === text ? grown.limit : FIRST_CHARS;
  return (
    <>
      {children(visible(text.slice(0, limit)))}
      {text.length > limit && (
        <button type="button" className="acp-link" onClick={() => setGrown({ text, limit: limit * GROWTH })}>
          … {count(text.length - limit, "more character")}
        </button>
      )}
    </>
  );
}
