// Times the inspector on the chatV2 workload in Chromium: npm run bench:browser [-- EVENTS]
import { cpus, tmpdir } from "node:os";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { launchChromium } from "../../scripts/chromium.js";
import { serveStaticStorybook } from "../../scripts/storybook.js";
import { workloads } from "../workloads.mjs";
import { meterFor, type Meter, type Timing } from "./meter.js";
import { timeMove, timeOpening, timeParsing, watchTyping } from "./probes.js";

const EVENTS = Number(process.argv[2] ?? 100_000);
const STANDALONE = "packages/devtools/dist/standalone.js";
const MOVES = 20;
const QUERY = '"path": "/workspace/src/file-4999';

const lines = workloads.chatV2(EVENTS);
const folder = await mkdtemp(join(tmpdir(), "acp-fold-bench-"));
const file = join(folder, "chatV2.jsonl");
await writeFile(file, lines.join("\n"));
const storybook = await serveStaticStorybook();
const browser = await launchChromium();

const hosts: Record<string, (page: Page) => Promise<void>> = {
  async "A page of its own"(page) {
    await page.setContent('<div id="here" style="height: 95vh"></div>');
    await page.addScriptTag({ path: STANDALONE });
    await page.evaluate("void AcpFold.mountInspector(here)");
  },
  async "Storybook's manager, with the story following"(page) {
    await page.goto(`${storybook.url}/?path=/story/recordings--claude-v-2`);
    await page.getByRole("listbox", { name: "Events" }).waitFor();
  },
};

try {
  const machine = `${cpus().length} × ${cpus()[0]?.model}`;
  console.log(`chatV2, ${lines.length} events; Chromium ${browser.version()}; ${machine}`);
  for (const [name, load] of Object.entries(hosts)) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await load(page);
    const meter = await meterFor(page);
    console.log(`\n${name}`);
    await measureOpening(page, meter);
    await measureMoves(page, meter);
    await measureSearch(page, meter);
    const parsing = await page.evaluate(timeParsing, lines.join("\n"));
    console.log(`JSON.parse of the same lines: ${Math.round(parsing)} ms wall`);
    await page.close();
  }
  await measureTerminalHistory();
} finally {
  await browser.close();
  await storybook.stop();
  await rm(folder, { recursive: true });
}

async function measureOpening(page: Page, meter: Meter): Promise<void> {
  const opening = await page.locator(".acp-inspector").evaluateHandle(timeOpening, lines.length - 1);
  const { wall, cpu } = await meter.time(async () => {
    await page.locator(".acp-inspector [type=file]").setInputFiles(file);
    const painted = await opening.evaluate(({ done }) => done);
    const story = page.frames()[1];
    await story?.waitForFunction(() => document.querySelector("h2")?.textContent.startsWith("sess-"), null, {
      polling: 200,
    });
    return painted.wall;
  });
  const { progressUpdates } = await opening.evaluate(({ done }) => done);
  console.log(`open: ${wall} ms wall, ${cpu} ms CPU, with ${progressUpdates} progress updates`);
}

async function measureMoves(page: Page, meter: Meter): Promise<void> {
  const root = await page.locator(".acp-inspector").evaluateHandle((element) => element);
  await page.getByRole("tab", { name: "Diagnostics" }).click();
  await page.getByText("The linter is reading").waitFor({ state: "detached", timeout: 120_000 });
  const middle = Math.floor(lines.length / 2);
  const step = Array.from({ length: MOVES }, (_, n) => middle + n);
  const seek = Array.from({ length: MOVES }, (_, n) => Math.floor(((n * 0.618034) % 1) * lines.length));
  const table: Record<string, object> = {};
  for (const key of "123456789") {
    await page.locator(".acp-workbench").press(key);
    const view = (await page.locator(".acp-view").getAttribute("aria-label")) ?? key;
    await page.locator(".acp-inspector progress").waitFor({ state: "detached", timeout: 120_000 });
    await root.evaluate(timeMove, middle - 1);
    // A field of the selected entity, so that a blame is on show too.
    if (view === "State") await page.locator(".acp-leaf[data-field=status]").click();
    const row: Record<string, string | number> = { "heap MB": await meter.heapMegabytes() };
    for (const [name, seqs] of Object.entries({ step, seek })) {
      const times: Timing[] = [];
      for (const seq of seqs) times.push(await meter.time(() => root.evaluate(timeMove, seq)));
      row[`${name} wall`] = spread(times.map(({ wall }) => wall));
      row[`${name} CPU`] = spread(times.map(({ cpu }) => cpu));
    }
    table[view] = row;
  }
  console.log(`median / worst of ${MOVES}, in ms:`);
  console.table(table);
}

async function measureSearch(page: Page, meter: Meter): Promise<void> {
  await page.getByRole("tab", { name: "Step" }).click();
  const box = page.getByRole("searchbox", { name: "Search the events" });
  await box.focus();
  const watch = await box.evaluateHandle(watchTyping);
  const { wall, cpu } = await meter.time(async () => {
    await page.keyboard.type(QUERY, { delay: 80 });
    const typedAt = performance.now();
    await page.locator(".acp-events[aria-busy=false]").waitFor();
    return performance.now() - typedAt;
  });
  const { keys, longestTask } = await watch.evaluate((one) => one);
  console.log(`search: a key is painted after ${spread(keys)} ms (median / worst of ${keys.length})`);
  console.log(
    `  the longest task took ${longestTask || "under 50"} ms; the result came ${wall} ms after the last key; ${cpu} ms CPU in all`,
  );
}

async function measureTerminalHistory(): Promise<void> {
  const text = workloads.terminal(2 * EVENTS).join("\n");
  const page = await browser.newPage();
  await page.setContent('<div id="here" style="height: 95vh"></div>');
  await page.addScriptTag({ path: STANDALONE });
  await page.evaluate((given) => void Object.assign(window, { lines: given.split("\n") }), text);
  const meter = await meterFor(page);
  const before = await meter.heapMegabytes();
  await page.evaluate(`{
    const store = AcpFold.createStore();
    window.recorder = AcpFold.createRecorder(store, { maxEvents: Infinity, maxBytes: Infinity });
    for (const line of lines) store.dispatch(JSON.parse(line));
  }`);
  const [heap, input] = [(await meter.heapMegabytes()) - before, text.length / 1e6];
  console.log(
    `\nA history of ${Math.round(input)} MB of terminal events: ${heap} MB of heap, ${(heap / input).toFixed(1)} times`,
  );
}

function spread(times: readonly number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  return `${sorted[sorted.length >> 1]} / ${sorted.at(-1)}`;
}
