import type { Options, Store } from "@acp-fold/core";
import { createRecorder, type History } from "@acp-fold/core/recording";
import React, { useEffect, useMemo, useRef, useState, type ReactElement } from "react";
import { useLatest } from "./hooks/useLatest.js";
import type { OpenedFile } from "./hooks/useLogDrop.js";
import { useOpened } from "./hooks/useOpened.js";
import { useStable } from "./hooks/useStable.js";
import { followHistory } from "./log/follow.js";
import type { Position } from "./log/position.js";
import type { InspectorProps } from "./props.js";
import { Shell } from "./Shell.js";
import { compactJson } from "./text/json.js";

/** Steps through ACP traffic and shows why each field has its value. It fills the height of its parent. */
export function Inspector({ store, at, name, theme, autoFocus, ...props }: InspectorProps): ReactElement {
  const history = props.history ?? (store && recorderOf(store));
  const events = useStable(props.events, haveSameEvents);
  const given = useStable(props.options ?? {}, areSameOptions);
  const [chosen, choose] = useState<{ over: Options; options: Options }>();
  const options = chosen?.over === given ? chosen.options : given;

  const isFollowing = useRef(true);
  const live = useLatest(
    useMemo(() => history && followHistory(history, () => isFollowing.current), [history]),
  );
  const recorded = useOpened(history ? undefined : events, options);
  const [file, setFile] = useState<OpenedFile>();
  // The given log stays open behind a dropped one, so that closing that one is quick.
  const dropped = useOpened(file?.text, options);
  const log = file ? dropped : (live ?? recorded);

  const stream = file ?? live?.stream ?? events;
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
      autoFocus={autoFocus}
      position={position}
      folding={
        history && !file ? undefined : { options, onChange: (next) => choose({ over: given, options: next }) }
      }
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

function areSameOptions(
  { extensions: these = [], ...a }: Options,
  { extensions: those = [], ...b }: Options,
): boolean {
  return compactJson(a) === compactJson(b) && haveSameItems(these, those);
}

function haveSameEvents(a: InspectorProps["events"], b: InspectorProps["events"]): boolean {
  if (typeof a !== "object" || typeof b !== "object") return a === b;
  return haveSameItems("events" in a ? a.events : a, "events" in b ? b.events : b);
}

function haveSameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}
