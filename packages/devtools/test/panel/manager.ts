import type { AcpEvent } from "@acp-fold/core";
import { readFile } from "node:fs/promises";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, afterEach, expect, inject, onTestFinished } from "vitest";
import { launchChromium } from "../../../../scripts/chromium.js";

const browser = await launchChromium();
afterAll(() => browser.close());

const PATIENCE = { timeout: 20_000 };

const troubles: string[] = [];
afterEach(() => expect(troubles.splice(0)).toEqual([]));

/** A page that fails the test if it throws, or asks for anything outside `origin`. */
async function watchedPage(origin: string | string[], options?: BrowserContextOptions) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options });
  await page.route(
    ({ href }) => ![origin].flat().some((one) => href.startsWith(one)),
    (route) => {
      troubles.push(`requested ${route.request().url()}`);
      return route.abort();
    },
  );
  page.setDefaultTimeout(PATIENCE.timeout);
  page.on("pageerror", (error) => {
    // On a busy machine, Storybook's own handshake with its dev server runs out of time.
    if (!/UniversalStoreFollowerTimeoutError|No existing state found for follower/.test(String(error)))
      troubles.push(String(error));
  });
  return page;
}

export async function newPage(origin: string | string[], options?: BrowserContextOptions) {
  const page = await watchedPage(origin, options);
  onTestFinished(() => page.close());
  return page;
}

/** Waits for a value, as Playwright's own assertions do. */
export const eventually = <T>(read: () => Promise<T>) => expect.poll(read, PATIENCE);
export const textOf = (locator: Locator) =>
  eventually(async () => (await locator.allTextContents()).join("\n"));

let drops = 0;

/** The inspector's controls, as a user finds them. */
export function drive(page: Page, root: Locator) {
  const button = (name: string | RegExp) => root.getByRole("button", { name, exact: true });
  const number = root.getByLabel("Event number");
  async function show(view: string) {
    const tab = root.getByRole("tab", { name: view });
    await root.getByRole("tablist").waitFor();
    if (await tab.count()) return tab.click();
    await root.locator(".acp-more button").click();
    await root.locator(".acp-popup").getByRole("button", { name: view }).click();
  }
  return {
    root,
    button,
    events: root.getByRole("listbox", { name: "Events" }),
    rows: root.getByRole("listbox", { name: "Events" }).getByRole("option"),
    view: root.getByRole("tabpanel"),
    change: (field: string) => root.locator(`[data-entity=toolCall] .acp-change[data-field="${field}"]`),
    seq: () => eventually(async () => Number(await number.inputValue())),
    show,
    async choose(label: string, option: string) {
      const select = root.getByLabel(label, { exact: true });
      await select.focus();
      await select.selectOption({ label: option });
    },
    async goTo(seq: number) {
      await number.fill(String(seq));
      await number.blur();
    },
    async drop(log: string | AcpEvent[]) {
      const file = { name: `log-${++drops}.jsonl`, text: Array.isArray(log) ? linesOf(log) : log };
      await root.evaluate((element, { name, text }) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      }, file);
      await root.getByText(file.name).waitFor();
    },
    async download(item: RegExp) {
      await button("Export").click();
      const [download] = await Promise.all([page.waitForEvent("download"), button(item).click()]);
      return readFile(await download.path(), "utf8");
    },
  };
}

export async function visit(page: Page, url: string, id: string) {
  await page.goto(`${url}/?path=/story/${id}`, { timeout: 120_000 });
  const story = page.frameLocator("#storybook-preview-iframe");
  await story.locator("#storybook-root > :last-child").waitFor({ timeout: 120_000 });
  return { page, story, panel: drive(page, page.getByRole("region", { name: "ACP inspector" })) };
}

/** Opens a story in the real manager. `id` may go on with more of the query. */
export async function openStory(id: string, options?: BrowserContextOptions, url = inject("storybookUrl")) {
  return visit(await newPage(url, options), url, id);
}

/** Uses the toolbar's "Open in isolation", and gives the tab that opens. */
export async function isolate(page: Page) {
  const opening = page.context().waitForEvent("page");
  const name = /Open in isolation mode|Open canvas in new tab/;
  await page.getByRole("button", { name }).or(page.getByRole("link", { name })).click();
  const alone = await opening;
  await alone.locator("#storybook-root > :last-child").waitFor({ timeout: 120_000 });
  return alone;
}

let shared: ReturnType<typeof visit> | undefined;

/** Drops a log on the panel of a story that draws a conversation. A file's tests share that manager, which is slow to load. */
export async function openLog(log: string | AcpEvent[]) {
  const url = inject("storybookUrl");
  const opened = await (shared ??= watchedPage(url).then((page) =>
    visit(page, url, "recordings--claude-v-2"),
  ));
  await opened.panel.drop(log);
  return opened;
}

export const linesOf = (events: AcpEvent[]) => events.map((event) => `${JSON.stringify(event)}\n`).join("");
