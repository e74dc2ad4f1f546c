import React, { useMemo, type ReactElement, type ReactNode } from "react";
import { useInspection } from "../../inspection.js";
import type { Log } from "../../log/log.js";
import { duration } from "../../text/format.js";

export interface Scale {
  readonly byTime: boolean;
  /** Where an event is on the axis, in percent. */
  readonly place: (seq: number) => number;
  readonly label: (percent: number) => string;
}

export function scaleOf({ history: { start }, outline, last }: Log, byTime: boolean): Scale {
  const measure = (seq: number): number =>
    byTime ? outline.at(Math.min(seq, last)).time : Math.max(Math.min(seq, last) - start, 0);
  const whole = measure(last) || 1;
  return {
    byTime,
    place: (seq) => (100 * measure(Math.max(seq, start))) / whole,
    label: (percent) =>
      byTime ? duration((whole * percent) / 100) : String(start + Math.round((whole * percent) / 100)),
  };
}

const TICKS = [0, 25, 50, 75];

/** The waterfall's ruler, with a flag for the first diagnostic in each hundredth of it. */
export function Axis({
  scale,
  children,
}: {
  readonly scale: Scale;
  readonly children: ReactNode;
}): ReactElement {
  const { log, history, goTo, showTab } = useInspection();
  const flags = useMemo(
    () =>
      new Map(
        history
          .listDiagnostics()
          .toReversed()
          .map((one) => [Math.round(scale.place(one.seq)), one]),
      ),
    [history, log, scale.byTime],
  );
  function visit(seq: number): void {
    goTo(seq);
    showTab("Step");
  }
  return (
    <div className="acp-span acp-axis">
      <div>{children}</div>
      <div className="acp-track">
        {TICKS.map((percent) => (
          <span key={percent} className="acp-tick" style={{ left: `${percent}%` }}>
            {scale.label(percent)}
          </span>
        ))}
        {[...flags.values()].reverse().map(({ code, severity, seq }) => (
          <button
            key={seq}
            type="button"
            className="acp-flag"
            data-severity={severity}
            style={{ left: `${scale.place(seq)}%` }}
            aria-label={`${code} at event ${seq}`}
            title={`${code} at event ${seq}`}
            onClick={() => visit(seq)}
          >
            ▲
          </button>
        ))}
      </div>
    </div>
  );
}
