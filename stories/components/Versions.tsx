import type { Options, ToolCall } from "@acp-fold/core";
import { useAcpStory } from "@acp-fold/devtools";
import React, { type ReactElement } from "react";
import { ANNOUNCEMENT, callIn } from "../scenarios/patches.js";

interface Props {
  readonly fields: readonly (keyof ToolCall)[];
  readonly dialect?: Options["dialect"];
}

/** A call's fields at the panel's step, in v1 and in v2. A value that is no longer the announced one is marked. */
export function Versions({ fields, dialect }: Props): ReactElement {
  const { events, seq } = useAcpStory();
  const announced = callIn(2, [ANNOUNCEMENT[2]]);
  const calls = ([1, 2] as const).map((version) => callIn(version, events.slice(0, seq + 1), dialect));
  return (
    <table className="card fields">
      <thead>
        <tr>
          <th>Field</th>
          <th>ACP v1{dialect === "t3code" && ", as T3 Code reads it"}</th>
          <th>ACP v2</th>
        </tr>
      </thead>
      <tbody>
        {fields.map((field) => (
          <tr key={field} data-field={field}>
            <th>{field}</th>
            {calls.map((call, index) => {
              const value = JSON.stringify(call?.[field], null, 1);
              const isAsAnnounced = value === JSON.stringify(announced?.[field], null, 1);
              return (
                <td key={index}>{!call ? <i>no call</i> : isAsAnnounced ? value : <mark>{value}</mark>}</td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
