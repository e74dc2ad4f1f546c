// Times the inspector on the chatV2 workload in Chromium: npm run bench:browser [-- EVENTS]
// "wall" runs until the inspector has painted. "CPU" is the main thread's own time until the page is at rest,
// so it includes the story, and depends little on what else the machine is doing.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium } from "../scripts/chromium.js";
import { serveStaticStorybook } from "../scripts/storybook.js";
import { timeMove, timeOpening, timeParsing } from "./browser-probes.mjs";
import { workloads } from "./workloads.mjs";

const EVENTS = Number(process.argv[2] ?? 100_000);
const MOVES = 20;
const VIEWS = ["Step", "Fields", "State", "Waterfall", "Compare", "Diagnostics"];

const lines = workloads.chatV2(EVENTS);
const folder = await mkdtemp(join(tmpdir(), "acp-fold-bench-"));
const file = join(folder, "chatV2.jsonl");
await writeFile(file, lines.join("\n"));
const storybook = await serveStaticStorybook();
const browser = await launchChromium();

const hosts = {
  async "A page of its own"(page) {
    await page.setContent('<div id="here" style="height: 95vh"></div>');
    await page.addScriptTag({ path: "packages/devtools/dist/standalone.js" });
    await page.evaluate("void AcpFold.mountInspector(here)");
  },
  async "Storybook's manager, with the story following"(page) {
    await page.goto(`${storybook.url}/?path=/story/recordings--claude-v-2`);
    await page.getByRole("listbox", { name: "Events" }).waitFor();
  },
};

try {
  console.log(
    `chatV2, ${lines.length} events; Chromium ${browser.version()}; ${cpus().length} × ${cpus()[0].model}`,
  );
  for (const [name, load] of Object.entries(hosts)) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await load(page);
    console.log(`\n${name}`);
    await measure(page);
    await page.close();
  }
} finally {
  await browser.close();
  await storybook.stop();
  await rm(folder, { recursive: true });
}

async function measure(page) {
  const root = await page.getByRole("region", { name: "ACP inspector" }).elementHandle();
  const { heap, timed } = await instrument(page);

  await root.evaluate(timeOpening, lines.length - 1);
  const opening = await timed(async () => {
    await page.locator(".acp-inspector [type=file]").setInputFiles(file);
    const wall = await page.evaluate("opening");
    const story = page.frames()[1];
    await story?.waitForFunction(() => document.querySelector("h2")?.textContent.startsWith("sess-"), null, {
      polling: 200,
    });
    return wall;
  });
  console.log(
    `open: ${opening.wall} ms wall, ${opening.cpu} ms CPU, with ${await page.evaluate("progress.size")} progress updates`,
  );

  const middle = Math.floor(lines.length / 2);
  const steps = Array.from({ length: MOVES }, (_, n) => middle + n);
  const seeks = Array.from({ length: MOVES }, (_, n) => Math.floor(((n * 0.618034) % 1) * lines.length));
  const table = {};
  for (const view of VIEWS) {
    await page.getByRole("tab", { name: view }).click();
    await page.locator(".acp-inspector progress").waitFor({ state: "detached", timeout: 120_000 });
    await root.evaluate(timeMove, middle - 1);
    // A field of the selected entity, so that a blame is on show too.
    if (view === "State") await page.locator(".acp-leaf[data-field=status]").click();
    table[view] = { "heap MB": await heap() };
    for (const [name, seqs] of Object.entries({ step: steps, seek: seeks })) {
      const times = [];
      for (const seq of seqs) times.push(await timed(() => root.evaluate(timeMove, seq)));
      table[view][`${name} wall`] = spread(times.map(({ wall }) => wall));
      table[view][`${name} CPU`] = spread(times.map(({ cpu }) => cpu));
    }
  }
  console.log(`median / worst of ${MOVES}, in ms:`);
  console.table(table);

  await page.evaluate((text) => void (globalThis.lines = text.split("\n")), lines.join("\n"));
  const parsing = await timed(() => page.evaluate(timeParsing));
  console.log(`JSON.parse of the same lines: ${parsing.wall} ms wall, ${parsing.cpu} ms CPU`);
}

async function instrument(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  };
  return {
    heap: async () => {
      await devtools.send("HeapProfiler.collectGarbage");
      return Math.round((await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6);
    },
    timed: async (action) => {
      const before = await busy();
      const wall = await action();
      await page.evaluate(() => new Promise((resolve) => setTimeout(() => requestIdleCallback(resolve), 30)));
      return { wall: Math.round(wall), cpu: Math.round((await busy()) - before) };
    },
  };
}

function spread(times) {
  const sorted = times.toSorted((a, b) => a - b);
  return `${sorted[sorted.length >> 1]} / ${sorted.at(-1)}`;
}
