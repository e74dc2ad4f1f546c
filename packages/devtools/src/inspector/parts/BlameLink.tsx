import type { EntityRef } from "@acp-fold/core";
import React, { type ReactElement } from "react";
import { useInspection } from "../inspection.js";

export function BlameLink({
  entity,
  field,
}: {
  readonly entity: EntityRef;
  readonly field: string;
}): ReactElement {
  const { blame } = useInspection();
  return (
    <button
      type="button"
      className="acp-field"
      title={`Every change of ${field}`}
      onClick={() => blame(entity, field)}
    >
      {field}
    </button>
  );
}
