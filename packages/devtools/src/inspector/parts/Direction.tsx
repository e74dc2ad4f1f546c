import { digText, type AcpEvent } from "@acp-fold/core";
import React, { type ReactElement } from "react";

const DIRECTIONS = new Map([
  ["client", { sign: "→", text: "client to agent" }],
  ["agent", { sign: "←", text: "agent to client" }],
  ["host", { sign: "◆", text: "from the host" }],
]);

export function Direction({ event }: { readonly event: AcpEvent }): ReactElement {
  const from = digText(event, "from") ?? "";
  const { sign, text } = DIRECTIONS.get(from) ?? { sign: "?", text: "unknown sender" };
  return (
    <span className="acp-direction" data-from={from} role="img" aria-label={text} title={text}>
      {sign}
    </span>
  );
}
