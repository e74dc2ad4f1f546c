import React, { useEffect, useRef, useState, type ReactElement } from "react";
import { FileControls } from "./controls/FileControls.js";
import { hasOptions, OptionsBar, type Folding } from "./controls/OptionsBar.js";
import { useLogDrop, type OpenedFile } from "./hooks/useLogDrop.js";
import { useScoped } from "./hooks/useScoped.js";
import type { Log } from "./log/log.js";
import type { Position } from "./log/position.js";
import { Isolated } from "./parts/Isolated.js";
import { Progress } from "./parts/Progress.js";
import type { Theme } from "./props.js";
import { KEPT_FROM_HOST } from "./shortcuts.js";
import { STYLES } from "./styles/index.js";
import { NoEvents } from "./views/NoEvents.js";
import { Refusal } from "./views/Refusal.js";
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
  /** What the host could not do for this log. */
  readonly warning?: string | undefined;
  /** Given by a host that lets the user change the options. */
  readonly folding?: Folding | undefined;
  readonly autoFocus?: boolean | undefined;
  readonly onMove: (position: Position) => void;
  /** Called only with a text that has ACP traffic. */
  readonly onOpen: (file: OpenedFile) => void;
  /** Given while the log is one that the user opened. */
  readonly onClose: (() => void) | undefined;
}

/** The inspector's outside: its isolation from the page, opening files, and what shows until there is a log. */
export function Shell(props: Props): ReactElement {
  return (
    <Isolated>
      <style>{STYLES}</style>
      <Contents {...props} />
    </Isolated>
  );
}

function Contents({ log, arriving, name, position, onMove, onClose, ...props }: Props): ReactElement {
  const root = useRef<HTMLElement>(null);
  const [opened, setOpened] = useState(0);
  const drop = useLogDrop(root, (file) => {
    // The focused control is about to go, and the next paste needs the focus to be here.
    root.current?.focus();
    setOpened((times) => times + 1);
    props.onOpen(file);
  });
  useEffect(() => {
    if (props.autoFocus)
      (root.current?.querySelector<HTMLElement>(".acp-workbench") ?? root.current)?.focus();
  }, [props.autoFocus]);

  // A story shows its own options, but a file that is opened over it gets them unasked.
  const folding = props.folding ?? (onClose && log?.options ? { options: log.options } : undefined);
  // Options that were put out of sight for one log are in sight again for the next.
  const logKey = `${onClose ? "file" : "given"} ${opened}`;
  const [showsOptions, showOptions] = useScoped<boolean | undefined>(undefined, logKey);
  const isOptionsShown = folding !== undefined && (showsOptions ?? hasOptions(folding.options));
  // Otherwise the bar would go from under the pointer when the last option is taken back.
  if (isOptionsShown && showsOptions === undefined && folding.onChange) showOptions(true);
  const files = (
    <>
      <FileControls name={name} onOpen={drop.openFile} onClose={onClose} />
      {folding?.onChange && (
        <button type="button" aria-pressed={isOptionsShown} onClick={() => showOptions(!isOptionsShown)}>
          Options
        </button>
      )}
    </>
  );
  const progress = arriving ?? log?.progress ?? 1;

  return (
    <section
      ref={root}
      className="acp-inspector"
      aria-label="ACP inspector"
      tabIndex={-1}
      data-theme={props.theme}
      data-dragging={drop.dragging || undefined}
      {...KEPT_FROM_HOST}
      {...drop.handlers}
    >
      {drop.refusal !== undefined && <Refusal message={drop.refusal} onDismiss={drop.dismiss} />}
      {props.warning !== undefined && (
        <p className="acp-note acp-banner" data-severity="warning">
          {props.warning}
        </p>
      )}
      {isOptionsShown && <OptionsBar {...folding} />}
      {progress < 1 ? (
        <Progress label="Opening the log" value={progress} />
      ) : log && log.last >= 0 ? (
        // Another file starts without the filters and the selection of the one before.
        <Workbench key={logKey} log={log} name={name} position={position} onMove={onMove} files={files} />
      ) : (
        <NoEvents log={log} hint={props.hint} files={files} />
      )}
    </section>
  );
}
