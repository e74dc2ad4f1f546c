import React, { type ReactElement } from "react";

const PATHS = {
  first: "M4 3v10M12 3 7 8l5 5",
  previous: "M10 3 5 8l5 5",
  next: "m6 3 5 5-5 5",
  last: "M12 3v10M4 3l5 5-5 5",
  play: "M5 3v10l8-5z",
  pause: "M5.5 3v10M10.5 3v10",
  close: "m4 4 8 8M12 4l-8 8",
  up: "m3 10 5-5 5 5",
  down: "m3 6 5 5 5-5",
};

interface Props {
  readonly icon: keyof typeof PATHS;
  readonly label: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

export function IconButton({ icon, label, disabled = false, onClick }: Props): ReactElement {
  // A button with the disabled attribute would drop the focus on reaching either end of the log.
  return (
    <button
      type="button"
      className="acp-icon"
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={PATHS[icon]} />
      </svg>
    </button>
  );
}
