import React, { useMemo, type ReactElement } from "react";
import { useStorybookState, useStoryPrepared } from "storybook/manager-api";
import { useLatest } from "../inspector/hooks/useLatest.js";
import { Shell } from "../inspector/Shell.js";
import { ReducerTab } from "../inspector/inspection.js";
import type { Bridge } from "./bridge.js";
import { ReducerView } from "./reducer/ReducerView.js";

const HINT = (
  <>
    <p>To step through ACP traffic here, give the story a log:</p>
    <pre className="acp-code">{"parameters: { acp: { events } }"}</pre>
  </>
);

const OUT_OF_REACH =
  "This story comes from another origin, so the panel cannot run its extensions or its reducer, and folds without them. Open the story in its own Storybook.";

export function Panel({ bridge }: { readonly bridge: Bridge }): ReactElement {
  const { log, arriving, story, loan, fileName, position } = useLatest(bridge.state$) ?? {};
  const { storyId, theme } = useStorybookState();
  const isStoryLoaded = useStoryPrepared(storyId);
  const opening = useMemo(() => ({ seq: story?.at ?? null, off: [] }), [story]);
  const reducerView = useMemo(() => loan?.reducer && <ReducerView reducer={loan.reducer} />, [loan]);
  return (
    <ReducerTab.Provider value={reducerView}>
      <Shell
        key={storyId}
        log={log}
        arriving={arriving ?? (isStoryLoaded || log ? undefined : 0)}
        name={fileName}
        theme={theme.base}
        position={position ?? opening}
        hint={HINT}
        warning={story?.lends && !loan ? OUT_OF_REACH : undefined}
        onMove={(next) => bridge.move(log, next)}
        onOpen={(file) => bridge.open(file)}
        onClose={fileName === undefined ? undefined : () => bridge.close()}
      />
    </ReducerTab.Provider>
  );
}
