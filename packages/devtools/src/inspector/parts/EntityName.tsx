import type { EntityRef } from "@acp-fold/core";
import React, { type ReactElement } from "react";
import { useInspection } from "../inspection.js";
import { labelOf } from "../log/entities.js";
import { titleOf } from "../log/titles.js";
import { oneLine } from "../text/format.js";

export function EntityName({ entity }: { readonly entity: EntityRef }): ReactElement {
  const { history, seq } = useInspection();
  const title = titleOf(history, entity, seq);
  return (
    <span className="acp-entity">
      <span className="acp-muted">{labelOf(entity.entity)}</span> <b>{oneLine(title)}</b>{" "}
      {title !== entity.key && <code className="acp-muted">{oneLine(entity.key)}</code>}
    </span>
  );
}
