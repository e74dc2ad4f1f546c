import React, { type ReactElement } from "react";

interface Props<T> {
  readonly label: string;
  readonly value: T;
  readonly options: readonly (readonly [value: T, text: string])[];
  readonly onChange: (value: T) => void;
  /** Told when the select gains and loses the focus. */
  readonly onActive?: (active: boolean) => void;
}

/** A select over values of any type. */
export function Choice<T>({ label, value, options, onChange, onActive }: Props<T>): ReactElement {
  function choose(index: number): void {
    const option = options[index];
    if (option) onChange(option[0]);
  }
  return (
    <select
      aria-label={label}
      title={label}
      value={options.findIndex(([one]) => one === value)}
      onChange={({ target }) => choose(target.selectedIndex)}
      onFocus={() => onActive?.(true)}
      onBlur={() => onActive?.(false)}
    >
      {options.map(([, text], index) => (
        <option key={index} value={index}>
          {text}
        </option>
      ))}
    </select>
  );
}
