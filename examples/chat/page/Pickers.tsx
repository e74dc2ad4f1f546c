import { listPickers, requestFor } from "@acp-fold/core";
import type { ReactNode } from "react";
import { request } from "./acp.js";
import { useAcp } from "./use-acp.js";

export function Pickers({
  sessionId,
  disabled,
}: {
  readonly sessionId: string;
  readonly disabled: boolean;
}): ReactNode {
  return useAcp((state) => listPickers(state, sessionId)).map((picker) => {
    const { id, name, description, choices, pending, value } = picker;
    const chosen = choices.findIndex((choice) => choice.value === (pending ?? value));
    return (
      <label key={id} title={description ?? undefined}>
        {name}
        <select
          value={chosen}
          disabled={disabled}
          onChange={({ target }) => {
            const choice = choices[Number(target.value)];
            if (choice) void request(requestFor(picker, choice.value));
          }}
        >
          {chosen < 0 && <option value={-1}>{String(value ?? "")}</option>}
          {choices.map((choice, index) => (
            <option key={index} value={index}>
              {choice.group ? `${choice.group}: ${choice.name}` : choice.name}
            </option>
          ))}
        </select>
      </label>
    );
  });
}
