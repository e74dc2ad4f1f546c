import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ElementHandle, Frame, Page } from "puppeteer-core";
import { afterAll, afterEach, expect, inject, onTestFinished, test } from "vitest";
import { launchFirefox } from "../../../../scripts/firefox.js";
import { TABS } from "../../src/inspector/inspection.js";
import { tour } from "./logs.js";

const url: string = inject("storybookUrl");
const browser = await launchFirefox();
afterAll(() => browser.close());

const errors: string[] = [];
afterEach(() => expect(errors.splice(0)).toEqual([]));

const eventually = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 30_000 });

/** `>>>` reaches into the inspector's shadow root. */
const inside = (selector: string) => `body >>> ${selector}`;
const textOf = (scope: Page | Frame, selector: string) =>
  eventually(() => scope.$$eval(selector, (all) => all.map((one) => one.textContent).join("\n")));

async function open(path: string) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  page.on("pageerror", (error) => void errors.push(String(error)));
  await page.goto(`${url}/${path}`, { timeout: 60_000 });
  const click = async (selector: string) => (await page.waitForSelector(inside(selector))).click();
  const seq = () =>
    eventually(() => page.$eval(inside('[aria-label="Event number"]'), (box: HTMLInputElement) => box.value));
  return { page, click, seq };
}

async function storyIn(page: Page) {
  return (await page.waitForSelector("#storybook-preview-iframe")).contentFrame();
}

test("in Firefox, the panel steps a story by pointer and by key, and Back returns to the step", async () => {
  const { page, click, seq } = await open("?path=/story/recordings--claude-v-2&acpStep=18");
  const story = await storyIn(page);
  await textOf(story, "article h3").toBe("Read File");
  await click('[aria-label^="Next event"]');
  await textOf(page, inside(".acp-change[data-field=title]")).toContain('"Read File" → "Read notes.txt"');
  await textOf(story, "article h3").toBe("Read notes.txt");
  await page.keyboard.press("ArrowRight");
  await seq().toBe("20");
  await eventually(() => page.evaluate(() => location.search)).toContain("acpStep=20");

  await page.click("#recordings--codex-v-2");
  await eventually(() => page.evaluate(() => location.search)).toMatch(/codex-v-2$/);
  await page.evaluate(() => history.back());
  await seq().toBe("20");
});

test("in Firefox, the panel runs a story's extension and its reducer", async () => {
  const { page } = await open("?path=/story/your-code--extension");
  await textOf(page, inside("[role=tabpanel]")).toMatch(/credits.*82 → 57/);
  await page.click("#your-code--reducer");
  await textOf(page, inside("[data-diverges][data-field=title]")).toContain('"Read notes.txt""Read File"');
});

test("in Firefox, the inspector in a page opens a file, and lays out every view", async () => {
  const folder = mkdtempSync(join(tmpdir(), "acp-firefox-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "tour.jsonl"), tour.map((event) => JSON.stringify(event)).join("\n"));
  const { page, click, seq } = await open("iframe.html?id=inspector--empty");
  const chooser = (await page.waitForSelector(inside("[type=file]"))) as ElementHandle<HTMLInputElement>;
  await chooser.uploadFile(join(folder, "tour.jsonl"));
  await seq().toBe("13");

  await click("[role=tab]");
  for (const [index, tab] of TABS.entries()) {
    await page.keyboard.type(String(index + 1));
    await page.waitForSelector(inside(`[role=tabpanel][aria-label=${tab}]`));
    await textOf(page, inside("[role=tabpanel]")).toMatch(/\w{4}/);
    expect(await page.$(inside("[role=tabpanel] [role=alert]"))).toBeNull();
    const box = await (await page.$(inside("[role=tabpanel]"))).boundingBox();
    expect(box.height).toBeGreaterThan(700);
    expect(box.x + box.width).toBeLessThanOrEqual(1440);
  }
});
