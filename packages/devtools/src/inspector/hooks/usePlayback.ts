import { useEffect, useRef, useState } from "react";
import type { Log } from "../log/log.js";

/** A multiple of the recorded time, or a number of events a second. */
export interface Speed {
  readonly label: string;
  readonly recorded: boolean;
  readonly rate: number;
}

const RECORDED: Speed = { label: "As recorded", recorded: true, rate: 1 };
const STEADY: Speed = { label: "2 events/s", recorded: false, rate: 2 };
const SPEEDS: readonly Speed[] = [
  RECORDED,
  { label: "Recorded ×5", recorded: true, rate: 5 },
  STEADY,
  { label: "10 events/s", recorded: false, rate: 10 },
  { label: "100 events/s", recorded: false, rate: 100 },
];

export interface Playback {
  readonly playing: boolean;
  readonly speed: Speed;
  readonly speeds: readonly Speed[];
  readonly setSpeed: (speed: Speed) => void;
  readonly toggle: () => void;
  readonly stop: () => void;
}

export function usePlayback(log: Log, seq: number, moveTo: (seq: number) => void): Playback {
  const [playing, setPlaying] = useState(false);
  const [chosen, setSpeed] = useState(RECORDED);
  const { outline } = log;
  const speed = chosen.recorded && !outline.timed ? STEADY : chosen;
  const now = useRef({ seq, last: log.last, moveTo });
  useEffect(() => {
    now.current = { seq, last: log.last, moveTo };
  });

  useEffect(() => {
    if (!playing) return undefined;
    const due = (at: number): number => (speed.recorded ? outline.at(at).time : at * 1000) / speed.rate;
    let current = now.current.seq;
    // Measured from one fixed start, so that slow renders skip frames instead of stretching the time.
    const origin = performance.now() - due(current);
    let frame = requestAnimationFrame(function tick() {
      const shown = current;
      while (current < now.current.last && due(current + 1) <= performance.now() - origin) current++;
      if (current !== shown) now.current.moveTo(current);
      if (current < now.current.last) frame = requestAnimationFrame(tick);
      else setPlaying(false);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, speed, outline]);

  return {
    playing,
    speed,
    speeds: SPEEDS.filter(({ recorded }) => outline.timed || !recorded),
    setSpeed,
    toggle() {
      if (log.last < log.history.start) return;
      if (!playing && seq === log.last) {
        now.current = { ...now.current, seq: log.history.start };
        moveTo(log.history.start);
      }
      setPlaying(!playing);
    },
    stop: () => setPlaying(false),
  };
}
