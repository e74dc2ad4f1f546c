import React, { type ReactElement } from "react";
import { useInspection } from "../inspection.js";
import { isLive, newestOf } from "../log/log.js";
import { Choice } from "../parts/Choice.js";
import { IconButton } from "../parts/IconButton.js";
import { count } from "../text/format.js";

export function Transport(): ReactElement {
  const { log, seq, goTo, playback, following, toggleFollowing } = useInspection();
  const atStart = seq <= log.history.start;
  const newest = newestOf(log);
  const atEnd = seq === newest;
  return (
    <>
      <div className="acp-group">
        <IconButton icon="first" label="First event" disabled={atStart} onClick={() => goTo(0)} />
        <IconButton icon="previous" label="Previous event" disabled={atStart} onClick={() => goTo(seq - 1)} />
        <IconButton
          icon={playback.playing ? "pause" : "play"}
          label={playback.playing ? "Pause" : "Play"}
          onClick={playback.toggle}
        />
        <IconButton icon="next" label="Next event" disabled={atEnd} onClick={() => goTo(seq + 1)} />
        <IconButton icon="last" label="Last event" disabled={atEnd} onClick={() => goTo(newest)} />
        <Choice
          label="Speed"
          value={playback.speed}
          options={playback.speeds.map((speed) => [speed, speed.label])}
          onChange={playback.setSpeed}
        />
      </div>
      {isLive(log) && (
        <div className="acp-group acp-following">
          <button
            type="button"
            className="acp-live"
            aria-pressed={following}
            data-stopped={log.stopped !== undefined || undefined}
            title="Follow the store, or pause here"
            onClick={toggleFollowing}
          >
            {following
              ? (log.stopped ?? "Live")
              : atEnd || log.backlog?.isLeftBehind
                ? "Paused"
                : `Paused, ${count(newest - seq, "event")} behind`}
          </button>
        </div>
      )}
    </>
  );
}
