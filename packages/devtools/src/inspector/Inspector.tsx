import React, { useMemo, useState, type ReactElement } from "react";
import { useLatest } from "./hooks/useLatest.js";
import type { OpenedFile } from "./hooks/useLogDrop.js";
import { useStable } from "./hooks/useStable.js";
import { followStore } from "./log/follow.js";
import { openLog } from "./log/log.js";
import type { Position } from "./log/position.js";
import type { InspectorProps } from "./props.js";
import { Shell } from "./Shell.js";
import { compactJson } from "./text/json.js";

/** Steps through ACP traffic and shows why each field has its value. It fills the height of its parent. */
export function Inspector({ store, at, name, theme, ...props }: InspectorProps): ReactElement {
  const events = useStable(props.events, haveSameEvents);
  const options = useStable(props.options ?? {}, (a, b) => compactJson(a) === compactJson(b));
  const given = useMemo(
    () => (store ? followStore(store) : events === undefined ? undefined : openLog(events, options)),
    [store, events, options],
  );
  const [file, setFile] = useState<OpenedFile>();
  // The given log stays open behind a dropped one, so that no live event is missed meanwhile.
  const givenLog = useLatest(given);
  const fileLog = useLatest(useMemo(() => file && openLog(file.text, options), [file, options]));
  const log = file ? fileLog : givenLog;

  const opening = useMemo(() => ({ seq: file ? null : (at ?? null), off: [] }), [log?.history, at, file]);
  const [moved, setMoved] = useState<{ from: Position; to: Position }>();

  return (
    <Shell
      log={log}
      name={file?.name ?? name}
      theme={theme}
      position={moved?.from === opening ? moved.to : opening}
      onMove={(to) => setMoved({ from: opening, to })}
      onOpen={setFile}
      onClose={file && (() => setFile(undefined))}
    />
  );
}

function haveSameEvents(a: InspectorProps["events"], b: InspectorProps["events"]): boolean {
  if (typeof a !== "object" || typeof b !== "object") return a === b;
  return a.length === b.length && a.every((event, seq) => event === b[seq]);
}
