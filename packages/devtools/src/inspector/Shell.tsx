import React, { useRef, useState, type ReactElement } from "react";
import { FileControls } from "./controls/FileControls.js";
import { useLogDrop, type OpenedFile } from "./hooks/useLogDrop.js";
import type { Log } from "./log/log.js";
import type { Position } from "./log/position.js";
import { Progress } from "./parts/Progress.js";
import type { Theme } from "./props.js";
import { STYLES } from "./styles/index.js";
import { visible } from "./text/format.js";
import { NoEvents } from "./views/NoEvents.js";
import { Workbench } from "./Workbench.js";

interface Props {
  readonly log: Log | undefined;
  /** How much has arrived of a log that is on its way. */
  readonly arriving?: number | undefined;
  readonly name: string | undefined;
  readonly theme: Theme | undefined;
  readonly position: Position;
  /** How to supply a log in this host. */
  readonly hint?: ReactElement;
  readonly onMove: (position: Position) => void;
  readonly onOpen: (file: OpenedFile) => void;
  /** Given while the log is one that the user opened. */
  readonly onClose: (() => void) | undefined;
}

/** The inspector's outside: styles, opening files, and what shows until there are events. */
export function Shell({
  log,
  arriving,
  name,
  theme,
  position,
  hint,
  onMove,
  onOpen,
  onClose,
}: Props): ReactElement {
  const root = useRef<HTMLElement>(null);
  const [opened, setOpened] = useState(0);
  const drop = useLogDrop(root, (file) => {
    // The focused control is about to go, and the next paste needs the focus to be here.
    root.current?.focus();
    setOpened((times) => times + 1);
    onOpen(file);
  });
  const files = <FileControls name={name} onOpen={drop.openFile} onClose={onClose} />;
  const progress = arriving ?? log?.progress ?? 1;

  return (
    <section
      ref={root}
      className="acp-inspector"
      aria-label="ACP inspector"
      tabIndex={-1}
      data-theme={theme}
      data-dragging={drop.dragging || undefined}
      {...drop.handlers}
    >
      <style>{STYLES}</style>
      {drop.error !== undefined && (
        <p className="acp-note" data-severity="error" role="alert">
          {visible(drop.error)}
        </p>
      )}
      {progress < 1 ? (
        <Progress label="Opening the log" value={progress} />
      ) : log && log.last >= log.history.start ? (
        // Another file starts without the filters and the selection of the one before.
        <Workbench
          key={onClose ? opened : "given"}
          log={log}
          name={name}
          position={position}
          onMove={onMove}
          files={files}
        />
      ) : (
        <NoEvents log={log} hint={hint} files={files} />
      )}
    </section>
  );
}
