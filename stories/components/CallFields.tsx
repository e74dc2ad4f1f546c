import type { ToolCall } from "@acp-fold/core";
import React, { type ReactElement } from "react";

/** Every patchable field of a call, also those that a chat client hides, beside what it held before. */
export function CallFields({
  before,
  call,
}: {
  readonly before: ToolCall;
  readonly call: ToolCall;
}): ReactElement {
  return (
    <table className="card fields">
      <thead>
        <tr>
          <th>Field</th>
          <th>As announced</th>
          <th>Now</th>
        </tr>
      </thead>
      <tbody>
        {(["name", "title", "kind", "status", "content", "rawInput", "meta"] as const).map((field) => {
          const [was, is] = [JSON.stringify(before[field]), JSON.stringify(call[field])];
          return (
            <tr key={field} data-field={field}>
              <th>{field === "meta" ? "_meta" : field}</th>
              <td>{was}</td>
              <td>{was === is ? is : <mark>{is}</mark>}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
