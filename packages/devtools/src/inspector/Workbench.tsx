import React, { type ReactElement } from "react";
import { KeysMenu } from "./controls/KeysMenu.js";
import { Scrubber } from "./controls/Scrubber.js";
import { Selection } from "./controls/Selection.js";
import { Transport } from "./controls/Transport.js";
import { ExportMenu } from "./export/ExportMenu.js";
import { useKeptFocus } from "./hooks/useKeptFocus.js";
import { InspectionContext, useInspectionOf } from "./inspection.js";
import type { Log } from "./log/log.js";
import type { Position } from "./log/position.js";
import { handleShortcut } from "./shortcuts.js";
import { EventsView } from "./views/events/EventsView.js";
import { MissingEvents } from "./views/MissingEvents.js";
import { SwitchedOff } from "./views/SwitchedOff.js";
import { ViewTabs } from "./views/ViewTabs.js";

interface Props {
  readonly log: Log;
  readonly name: string | undefined;
  readonly position: Position;
  readonly onMove: (position: Position) => void;
  readonly files: ReactElement;
}

/** The inspector with a log in it: the toolbar, the events and the views. */
export function Workbench({ log, name, position, onMove, files }: Props): ReactElement {
  const inspection = useInspectionOf(log, position, onMove);
  const root = useKeptFocus();

  return (
    <InspectionContext.Provider value={inspection}>
      <div
        ref={root}
        className="acp-workbench"
        tabIndex={-1}
        onKeyDown={(event) => handleShortcut(inspection, event)}
      >
        <div className="acp-toolbar">
          <Transport />
          <Scrubber />
          <Selection />
          <div className="acp-group acp-tools">
            {files}
            <ExportMenu name={name} />
            <KeysMenu />
          </div>
        </div>
        <MissingEvents />
        <SwitchedOff />
        <div className="acp-panes">
          <EventsView />
          <ViewTabs />
        </div>
      </div>
    </InspectionContext.Provider>
  );
}
