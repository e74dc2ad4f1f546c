import { readRecording } from "@acp-fold/core/recording";
import React, { useEffect, useMemo, useState, type ReactElement, type ReactNode } from "react";
import { addons } from "storybook/preview-api";
import { clampSeq, switchOff } from "../inspector/log/position.js";
import { CUE, joinLog, onOpenedPart, splitLog, STORY_LOG, type Cue, type SentLog } from "./channel.js";
import { statesOf } from "./states.js";
import { storyContext, type AcpParameters } from "./story.js";
import { readPosition } from "./url.js";

interface Props extends AcpParameters {
  readonly storyId: string;
  readonly children: ReactNode;
}

/** Offers a story's log to the panel, and renders the story at the step that the panel cues. */
export function StoryPlayer({ storyId, events: given, options, at, children }: Props): ReactElement {
  const own = useMemo((): SentLog => {
    const recording =
      typeof given === "string" ? readRecording(given) : { events: [...given], lines: [], problems: [] };
    return { ...recording, storyId, options: options ?? {}, at: at ?? null };
  }, [storyId, given, options, at]);
  const [cue, setCue] = useState(() => cueInUrl(storyId));
  const [opened, setOpened] = useState<SentLog>();

  useEffect(() => {
    const channel = addons.getChannel();
    const onCue = (next: Cue): void => {
      if (next.storyId === storyId) setCue(next);
    };
    const listening = new AbortController();
    channel.on(CUE, onCue);
    onOpenedPart(
      joinLog((_progress, log) => log && setOpened(log)),
      listening.signal,
    );
    for (const part of splitLog(own)) channel.emit(STORY_LOG, part);
    return () => {
      channel.off(CUE, onCue);
      listening.abort();
    };
  }, [storyId, own]);

  const log = (cue.opened && opened) || own;
  const off = cue.position?.off ?? [];
  const events = useMemo(() => log.events.map(switchOff(off)), [log, off.join()]);
  const stateAt = useMemo(() => statesOf(events, log.options), [events, log]);
  const seq = clampSeq(cue.position ? cue.position.seq : log.at, 0, events.length - 1);
  const story = useMemo(() => ({ state: stateAt(seq), events, seq }), [stateAt, events, seq]);
  const { Provider } = storyContext();
  return <Provider value={story}>{children}</Provider>;
}

// A story that is opened without the manager has no panel to cue it.
function cueInUrl(storyId: string): Cue {
  const isLinked = new URLSearchParams(location.search).get("id") === storyId;
  return { storyId, position: isLinked ? readPosition(location.search) : null, opened: false };
}
