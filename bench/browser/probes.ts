// Each of these runs inside the page, so it can use nothing from outside itself.

export interface Opening {
  readonly wall: number;
  readonly progressUpdates: number;
}

/** Times from picking a file until its last event has been painted. The promise is boxed, to be awaited later. */
export function timeOpening(root: Element, last: number): { done: Promise<Opening> } {
  const done = new Promise<Opening>((resolve) => {
    let start = NaN;
    const progress = new Set<number>();
    root.addEventListener("change", () => (start = performance.now()), { capture: true, once: true });
    const observer = new MutationObserver(() => {
      const value = root.querySelector("progress")?.value;
      if (value !== undefined) progress.add(value);
      if (!root.querySelector(`[type=range][max="${last}"]`) || !root.querySelector("[role=option]")) return;
      observer.disconnect();
      requestAnimationFrame(() =>
        setTimeout(() => resolve({ wall: performance.now() - start, progressUpdates: progress.size })),
      );
    });
    observer.observe(root, { childList: true, subtree: true, attributes: true });
  });
  return { done };
}

/** The time from moving the slider until the next frame has been painted. */
export async function timeMove(root: Element, seq: number): Promise<number> {
  const slider = root.querySelector<HTMLInputElement>("[type=range]");
  if (!slider) throw new Error("The inspector has no slider.");
  const start = performance.now();
  // React notices valueAsNumber, and would take an assignment to value for its own.
  slider.valueAsNumber = seq;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  if (root.querySelector<HTMLInputElement>("[aria-label='Event number']")?.value !== String(seq))
    throw new Error(`Not at ${seq}.`);
  return performance.now() - start;
}

export function timeParsing(text: string): number {
  const lines = text.split("\n");
  const start = performance.now();
  for (const line of lines) JSON.parse(line);
  return performance.now() - start;
}

export interface Typing {
  /** For each key, the time from its press until the next frame had been painted. */
  readonly keys: number[];
  /** A key that came during this task would have waited as long. 0 if none reached 50 ms. */
  longestTask: number;
}

/** Watches a text field from now on. */
export function watchTyping(field: HTMLElement): Typing {
  const typing: Typing = { keys: [], longestTask: 0 };
  field.addEventListener("keydown", ({ timeStamp }) =>
    requestAnimationFrame(() =>
      setTimeout(() => typing.keys.push(Math.round(performance.now() - timeStamp))),
    ),
  );
  new PerformanceObserver((tasks) => {
    typing.longestTask = Math.max(typing.longestTask, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  return typing;
}
