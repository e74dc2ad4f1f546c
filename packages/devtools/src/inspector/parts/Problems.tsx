import type { Problem } from "@acp-fold/core/recording";
import React, { type ReactElement } from "react";
import { visible } from "../text/format.js";
import { Paged } from "./Paged.js";

export function Problems({ problems }: { readonly problems: readonly Problem[] }): ReactElement {
  return (
    <Paged items={problems}>
      {(page) =>
        page.map(({ line, severity, message, text }, index) => (
          <p key={index} className="acp-note" data-severity={severity}>
            <b>Line {line}</b> {visible(message)}
            {text !== undefined && <code className="acp-excerpt">{visible(text)}</code>}
          </p>
        ))
      }
    </Paged>
  );
}
