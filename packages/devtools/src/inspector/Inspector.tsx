import type { Options, Store } from "@acp-fold/core";
import { createRecorder, type History } from "@acp-fold/core/recording";
import React, { useLayoutEffect, useMemo, useState, type ReactElement } from "react";
import { BehaviorSubject } from "rxjs";
import { useLatest } from "./hooks/useLatest.js";
import type { OpenedFile } from "./hooks/useLogDrop.js";
import { useOpened } from "./hooks/useOpened.js";
import { usePosition } from "./hooks/usePosition.js";
import { useScoped } from "./hooks/useScoped.js";
import { useStable } from "./hooks/useStable.js";
import { followHistory } from "./log/follow.js";
import { optionsForAnother } from "./log/log.js";
import { AT_END } from "./log/position.js";
import type { InspectorProps } from "./props.js";
import { Shell } from "./Shell.js";
import { compactJson } from "./text/json.js";

const LEFT_BEHIND = "The live log has begun again, or has dropped an event. This one stays until you resume.";

/** Steps through ACP traffic and shows why each field has its value. It fills the height of its parent. */
export function Inspector({ store, at, name, theme, autoFocus, ...props }: InspectorProps): ReactElement {
  const history = props.history ?? (store && recorderOf(store));
  const events = useStable(props.events, haveSameEvents);
  const given = useStable(props.options ?? {}, areSameOptions);
  const source = history ?? events;

  const [options, setOptions] = useScoped(given, source);
  const position$ = useMemo(() => new BehaviorSubject(AT_END), [history]);
  const followed = useLatest(
    useMemo(() => history && followHistory(history, position$), [history, position$]),
  );
  const recorded = useOpened(history ? undefined : events, options);
  const [position, move] = usePosition(source, followed ?? recorded, followed?.stream ?? source, at);
  useLayoutEffect(() => position$.next(position), [position$, position]);
  // A host that begins a new log may rename it too, while the old one is still on show.
  const isPaused = position.seq !== null && followed !== undefined;
  const heldName = useStable(name, () => isPaused);
  const read = useStable(props.source, (a, b) => a === b || (isPaused && a?.lines !== b?.lines));
  const live = useMemo(() => followed && { ...followed, ...read }, [followed, read]);
  const isLeftBehind = live?.backlog?.isLeftBehind;

  // The given log stays open behind a dropped one, so that closing that one is quick.
  const [file, setFile] = useState<OpenedFile>();
  const hasOwn = source !== undefined;
  const inherited = useMemo(() => (hasOwn ? optionsForAnother(given) : given), [given, hasOwn]);
  const [fileOptions, setFileOptions] = useScoped(inherited, file);
  const dropped = useOpened(file?.text, fileOptions);
  const [filePosition, moveInFile] = useScoped(AT_END, file);

  const shown = file
    ? {
        log: dropped,
        name: file.name,
        position: filePosition,
        folding: { options: fileOptions, onChange: setFileOptions },
        onMove: moveInFile,
        onClose: () => setFile(undefined),
      }
    : {
        log: live ?? recorded,
        name: isLeftBehind ? heldName : name,
        warning: isLeftBehind ? LEFT_BEHIND : undefined,
        position,
        folding: recorded && { options, onChange: setOptions },
        onMove: move,
        onClose: undefined,
      };
  return <Shell {...shown} theme={theme} autoFocus={autoFocus} onOpen={setFile} />;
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
