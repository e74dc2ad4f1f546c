import React, { useId, useRef, type KeyboardEvent, type ReactElement, type ReactNode } from "react";
import { ROW_HEIGHT, useRowWindow } from "../hooks/useRowWindow.js";

interface Props<T> {
  readonly label: string;
  readonly rows: readonly T[];
  /** The selected row's index. A half, such as 2.5, is a place between two rows. */
  readonly selected: number;
  readonly onSelect: (row: T) => void;
  readonly onEnter?: (row: T) => void;
  readonly children: (row: T) => ReactNode;
}

const PAGE_ROWS = 10;
const MOVES = new Map([
  ["ArrowUp", -1],
  ["ArrowDown", 1],
  ["PageUp", -PAGE_ROWS],
  ["PageDown", PAGE_ROWS],
]);

/** A list box that draws only the rows in view, and keeps the selected one among them. */
export function VirtualList<T>({
  label,
  rows,
  selected,
  onSelect,
  onEnter,
  children,
}: Props<T>): ReactElement {
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const { first, end, anchor, onScroll } = useRowWindow(scroller, rows.length, selected);

  function onKeyDown(event: KeyboardEvent): void {
    const current = rows[selected];
    if (event.key === "Enter" && current) onEnter?.(current);
    const move = MOVES.get(event.key);
    if (move === undefined) return;
    event.preventDefault();
    const index = (move > 0 ? Math.floor(selected) : Math.ceil(selected)) + move;
    const row = rows[Math.min(Math.max(index, 0), rows.length - 1)];
    if (row) onSelect(row);
  }

  return (
    <div
      ref={scroller}
      className="acp-list"
      role="listbox"
      aria-label={label}
      aria-activedescendant={
        rows[selected] && first <= selected && selected < end ? `${id}${selected}` : undefined
      }
      tabIndex={0}
      onKeyDown={onKeyDown}
      onScroll={onScroll}
    >
      <div style={{ height: rows.length * ROW_HEIGHT, paddingTop: first * ROW_HEIGHT }}>
        {rows.slice(first, end).map((row, offset) => {
          const index = first + offset;
          return (
            <div
              key={index - anchor}
              id={index === selected ? `${id}${index}` : undefined}
              role="option"
              aria-selected={index === selected}
              aria-posinset={index + 1}
              aria-setsize={rows.length}
              style={{ height: ROW_HEIGHT }}
              onClick={() => onSelect(row)}
            >
              {children(row)}
            </div>
          );
        })}
      </div>
    </div>
  );
}
