import type { EntityRef } from "@acp-fold/core";
import React, { useMemo, type ReactElement } from "react";
import { useInspection } from "../inspection.js";
import { ENTITY_NAMES, isCallOrTask, isSame, titleOf } from "../log/entities.js";
import { Choice } from "../parts/Choice.js";
import { oneLine } from "../text/format.js";

const PAGE = 100;

interface Props {
  readonly label: string;
  /** What to call the choice of no entity. */
  readonly none: string;
  readonly value: EntityRef | undefined;
  readonly onChange: (entity: EntityRef | undefined) => void;
}

/** Offers the selected entity, and the calls and tasks around it. */
export function EntityPicker({ label, none, value, onChange }: Props): ReactElement {
  const { log, history, entity } = useInspection();
  const all = useMemo(() => history.listEntities().filter(isCallOrTask), [history, log]);
  const page = useMemo(
    () => Math.floor(all.findIndex((one) => entity && isSame(one, entity)) / PAGE),
    [all, entity],
  );
  const nearby = useMemo(() => all.slice(Math.max(page - 1, 0) * PAGE, (page + 2) * PAGE), [all, page]);
  const describe = (ref: EntityRef): [EntityRef, string] => [
    ref,
    `${ENTITY_NAMES[ref.entity]}: ${oneLine(titleOf(history, ref))}`,
  ];
  const options = useMemo(() => nearby.map(describe), [nearby]);

  const offered = [...nearby];
  for (const ref of [value, entity]) if (ref && !offered.some((one) => isSame(one, ref))) offered.push(ref);
  return (
    <Choice<EntityRef | undefined>
      label={label}
      value={offered.find((one) => value && isSame(one, value))}
      options={[[undefined, none], ...options, ...offered.slice(nearby.length).map(describe)]}
      onChange={onChange}
    />
  );
}
