import type { Options, Store } from "@acp-fold/core";
import { createRecorder, type History } from "@acp-fold/core/recording";
import React, { useEffect, useMemo, useRef, useState, type ReactElement } from "react";
import { useLatest } from "./hooks/useLatest.js";
import type { OpenedFile } from "./hooks/useLogDrop.js";
import { useStable } from "./hooks/useStable.js";
import { followHistory } from "./log/follow.js";
import { openLog } from "./log/log.js";
import type { Position } from "./log/position.js";
import type { InspectorProps } from "./props.js";
import { Shell } from "./Shell.js";
import { compactJson } from "./text/json.js";

/** Steps through ACP traffic and shows why each field has its value. It fills the height of its parent. */
export function Inspector({ store, at, name, theme, ...props }: InspectorProps): ReactElement {
  const history = props.history ?? (store && recorderOf(store));
  const events = useStable(props.events, haveSameEvents);
  const options: Options = useStable(props.options ?? {}, (a, b) => compactJson(a) === compactJson(b));
  const isFollowing = useRef(true);
  const live = useMemo(() => history && followHistory(history, () => isFollowing.current), [history]);
  const recorded = useMemo(
    () => (live || events === undefined ? undefined : openLog(events, options)),
    [live, events, options],
  );
  const [file, setFile] = useState<OpenedFile>();
  // The given log stays open behind a dropped one, so that closing that one is quick.
  const givenLog = useLatest(live ?? recorded);
  const fileLog = useLatest(useMemo(() => file && openLog(file.text, options), [file, options]));
  const log = file ? fileLog : givenLog;

  const stream = file ?? (live ? log?.stream : events);
  const opening = useMemo(() => ({ seq: file ? null : (at ?? null), off: [] }), [stream, at]);
  const [moved, setMoved] = useState<{ from: Position; to: Position }>();
  const position = moved?.from === opening ? moved.to : opening;
  useEffect(() => {
    isFollowing.current = position.seq === null && position.off.length === 0;
  });

  return (
    <Shell
      log={log}
      name={file?.name ?? name}
      theme={theme}
      position={position}
      onMove={(to) => setMoved({ from: opening, to })}
      onOpen={setFile}
      onClose={file && (() => setFile(undefined))}
    />
  );
}

const recorders = new WeakMap<Store, History>();

/** A store's recorder lives as long as the store, so that it outlasts a closed drawer and StrictMode's second mount. */
function recorderOf(store: Store): History {
  const recorder = recorders.get(store) ?? createRecorder(store);
  recorders.set(store, recorder);
  return recorder;
}

function haveSameEvents(a: InspectorProps["events"], b: InspectorProps["events"]): boolean {
  if (typeof a !== "object" || typeof b !== "object") return a === b;
  const [these, those] = ["events" in a ? a.events : a, "events" in b ? b.events : b];
  return these.length === those.length && these.every((event, seq) => event === those[seq]);
}
