import React, { type ReactElement } from "react";
import { DIALECTS, type Side } from "../../log/sides.js";
import { Choice } from "../../parts/Choice.js";

interface Props {
  readonly place: "left" | "right";
  readonly side: Side;
  readonly recorded: Side["version"];
  readonly onChange: (side: Side) => void;
}

export function SidePicker({ place, side, recorded, onChange }: Props): ReactElement {
  return (
    <div className="acp-group">
      <Choice
        label={`Version on the ${place}`}
        value={side.version}
        options={([1, 2] as const).map((one) => [
          one,
          `ACP v${one}${one === recorded ? ", as recorded" : ""}`,
        ])}
        onChange={(version) => onChange({ ...side, version })}
      />
      <Choice
        label={`Dialect on the ${place}`}
        value={side.dialect}
        options={DIALECTS}
        onChange={(dialect) => onChange({ ...side, dialect })}
      />
    </div>
  );
}
