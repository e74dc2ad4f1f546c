import React, { type ReactElement } from "react";
import { useInspection } from "../inspection.js";
import { titleOf } from "../log/titles.js";
import { IconButton } from "../parts/IconButton.js";
import { oneLine } from "../text/format.js";
import { EntityPicker } from "./EntityPicker.js";

export function Selection(): ReactElement {
  const { history, seq, entity, pinned, select, changes, goToChange } = useInspection();
  return (
    <div className="acp-group acp-selection">
      <EntityPicker
        label="Selected entity"
        none={entity && !pinned ? `Auto: ${oneLine(titleOf(history, entity, seq))}` : "Auto: follow the step"}
        value={pinned ? entity : undefined}
        onChange={select}
      />
      <IconButton
        icon="up"
        label="Previous change of this entity"
        disabled={changes.previous === undefined}
        onClick={() => goToChange("previous")}
      />
      <IconButton
        icon="down"
        label="Next change of this entity"
        disabled={changes.next === undefined}
        onClick={() => goToChange("next")}
      />
    </div>
  );
}
