// Each of these runs inside the page, so it can use nothing from outside itself.

/** Sets `opening` to a promise of the time from picking a file until its last event has been painted. */
export function timeOpening(root, last) {
  globalThis.opening = new Promise((resolve) => {
    let start;
    const progress = (globalThis.progress = new Set());
    root.addEventListener("change", () => (start = performance.now()), { capture: true, once: true });
    const observer = new MutationObserver(() => {
      const value = root.querySelector("progress")?.value;
      if (value !== undefined) progress.add(value);
      if (!root.querySelector(`[type=range][max="${last}"]`) || !root.querySelector("[role=option]")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    observer.observe(root, { childList: true, subtree: true, attributes: true });
  });
}

/** The time from moving the slider until the next frame has been painted. */
export async function timeMove(root, seq) {
  const slider = root.querySelector("[type=range]");
  const start = performance.now();
  // React notices valueAsNumber, and would take an assignment to value for its own.
  slider.valueAsNumber = seq;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  if (root.querySelector("[aria-label='Event number']").value !== String(seq))
    throw new Error(`Not at ${seq}.`);
  return performance.now() - start;
}

export function timeParsing() {
  const start = performance.now();
  for (const line of globalThis.lines) JSON.parse(line);
  return performance.now() - start;
}
