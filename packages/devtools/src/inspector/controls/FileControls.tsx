import React, { useRef, type ReactElement } from "react";
import { IconButton } from "../parts/IconButton.js";
import { oneLine } from "../text/format.js";

interface Props {
  readonly name: string | undefined;
  readonly onOpen: (file: File) => void;
  readonly onClose: (() => void) | undefined;
}

export function FileControls({ name, onOpen, onClose }: Props): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  function open(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) onOpen(file);
    // Otherwise picking the same file again, after it has grown, would not count as a change.
    input.value = "";
  }
  return (
    <div className="acp-group">
      {name !== undefined && <span className="acp-file">{oneLine(name)}</span>}
      {onClose && <IconButton icon="close" label="Close this log" onClick={onClose} />}
      <button type="button" onClick={() => picker.current?.click()}>
        Open…
      </button>
      <input ref={picker} type="file" hidden onChange={({ target }) => open(target)} />
    </div>
  );
}
