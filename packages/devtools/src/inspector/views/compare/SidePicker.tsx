import React, { type ReactElement } from "react";
import type { Side } from "../../log/sides.js";
import { Choice } from "../../parts/Choice.js";

const VERSIONS: [Side["version"], string][] = [
  [null, "Version as recorded"],
  [1, "ACP v1"],
  [2, "ACP v2"],
];

const DIALECTS: [Side["dialect"], string][] = [
  [null, "Dialect as given"],
  ["spec", "spec"],
  ["t3code", "t3code"],
  [{ v1Nulls: "clear" }, "v1Nulls: clear"],
  [{ v1Orphans: "adopt" }, "v1Orphans: adopt"],
  [{ meta: "replace" }, "meta: replace"],
];

interface Props {
  readonly name: string;
  readonly side: Side;
  readonly onChange: (side: Side) => void;
}

export function SidePicker({ name, side, onChange }: Props): ReactElement {
  return (
    <div className="acp-group">
      <b>{name}</b>
      <Choice
        label={`Version of ${name}`}
        value={side.version}
        options={VERSIONS}
        onChange={(version) => onChange({ ...side, version })}
      />
      <Choice
        label={`Dialect of ${name}`}
        value={side.dialect}
        options={DIALECTS}
        onChange={(dialect) => onChange({ ...side, dialect })}
      />
    </div>
  );
}
