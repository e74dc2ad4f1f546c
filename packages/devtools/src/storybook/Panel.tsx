import React, { useMemo, type ReactElement } from "react";
import { useStorybookState, useStoryPrepared } from "storybook/manager-api";
import { useLatest } from "../inspector/hooks/useLatest.js";
import { Shell } from "../inspector/Shell.js";
import type { Bridge } from "./bridge.js";

const HINT = (
  <>
    <p>To step through ACP traffic here, give the story a log:</p>
    <pre className="acp-code">{"parameters: { acp: { events } }"}</pre>
  </>
);

export function Panel({ bridge }: { readonly bridge: Bridge }): ReactElement {
  const { log, arriving, story, fileName, position } = useLatest(bridge.state$) ?? {};
  const { storyId, theme } = useStorybookState();
  const isStoryLoaded = useStoryPrepared(storyId);
  const opening = useMemo(() => ({ seq: story?.at ?? null, off: [] }), [story]);
  return (
    <Shell
      key={storyId}
      log={log}
      arriving={arriving ?? (isStoryLoaded || log ? undefined : 0)}
      name={fileName}
      theme={theme.base}
      position={position ?? opening}
      hint={HINT}
      onMove={(next) => bridge.move(log, next)}
      onOpen={(file) => bridge.open(file)}
      onClose={fileName === undefined ? undefined : () => bridge.close()}
    />
  );
}
