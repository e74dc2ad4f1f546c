import type { Page } from "playwright-core";

export interface Timing {
  /** Milliseconds until the inspector has painted. */
  readonly wall: number;
  /** The main thread's own milliseconds until the page is at rest, so the story's work counts too. */
  readonly cpu: number;
}

export interface Meter {
  readonly heapMegabytes: () => Promise<number>;
  /** The action gives its own wall time, measured inside the page. */
  readonly time: (action: () => Promise<number>) => Promise<Timing>;
}

export async function meterFor(page: Page): Promise<Meter> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async (): Promise<number> => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN) * 1000;
  };
  return {
    async heapMegabytes() {
      await devtools.send("HeapProfiler.collectGarbage");
      return Math.round((await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6);
    },
    async time(action) {
      const before = await busy();
      const wall = await action();
      await page.evaluate(() => new Promise((resolve) => setTimeout(() => requestIdleCallback(resolve), 30)));
      return { wall: Math.round(wall), cpu: Math.round((await busy()) - before) };
    },
  };
}
