import type { EntityRef } from "@acp-fold/core";
import React, { type ReactElement } from "react";
import { useInspection } from "../inspection.js";
import { oneLine } from "../text/format.js";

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
      title={`Every change of ${oneLine(field)}`}
      onClick={() => blame(entity, field)}
    >
      {oneLine(field)}
    </button>
  );
}
