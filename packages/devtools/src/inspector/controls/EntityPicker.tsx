import type { EntityRef } from "@acp-fold/core";
import type { History } from "@acp-fold/core/recording";
import React, { useState, type ReactElement } from "react";
import { useInspection } from "../inspection.js";
import { labelOf, isCallOrTask, isSame, listCallsAndTasks } from "../log/entities.js";
import { titleOf } from "../log/titles.js";
import { Choice } from "../parts/Choice.js";
import { oneLine } from "../text/format.js";

const EITHER_SIDE = 200;

interface Props {
  readonly label: string;
  /** What to call the choice of no entity. */
  readonly none: string;
  readonly value: EntityRef | undefined;
  readonly onChange: (entity: EntityRef | undefined) => void;
}

/** Offers the selected entity, and the calls and tasks around it. */
export function EntityPicker({ label, none, value, onChange }: Props): ReactElement {
  const { history, entity, seq } = useInspection();
  // A browser lays out every option of a select, which would slow each step, so they come with the focus.
  const [nearby, setNearby] = useState<readonly EntityRef[]>([]);
  const listed = value && nearby.find((one) => isSame(one, value));
  const offered = value && !listed ? [value, ...nearby] : nearby;
  return (
    <Choice<EntityRef | undefined>
      label={label}
      value={listed ?? value}
      options={[
        [undefined, none],
        ...offered.map(
          (ref) => [ref, `${labelOf(ref.entity)}: ${oneLine(titleOf(history, ref, seq))}`] as const,
        ),
      ]}
      onChange={onChange}
      onActive={(active) => setNearby(active ? entitiesAround(history, entity) : [])}
    />
  );
}

function entitiesAround(history: History, selected: EntityRef | undefined): EntityRef[] {
  const all = listCallsAndTasks(history);
  const index = selected ? all.findIndex((ref) => isSame(ref, selected)) : -1;
  const around = all.slice(Math.max(index - EITHER_SIDE, 0), index + EITHER_SIDE);
  return selected && !isCallOrTask(selected) ? [selected, ...around] : around;
}
